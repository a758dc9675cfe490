#include "core/devices/files/pose_stream.h"

#include <algorithm>

namespace blindplug {
namespace {

constexpr double kSlowestUpdate = 0.11;  // a tracker at 10 Hz [s]

/// Whether x, y, z, qx, qy, qz and qw each differ.
Eigen::Array<bool, 7, 1> differences(const Pose& a, const Pose& b) {
  return (Eigen::Array<bool, 7, 1>() << (a.position.array() != b.position.array()),
          (a.orientation.coeffs().array() != b.orientation.coeffs().array()))
      .finished();
}

/// The rows whose pose differs from the row before.
class Updates {
 public:
  explicit Updates(const std::vector<TimedPose>& rows) : rows_(rows) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const bool repeated = row > 0 && rows[row].value && rows[row - 1].value &&
                            !differences(*rows[row].value, *rows[row - 1].value).any();
      if (!repeated) starts_.push_back(row);
    }
    std::size_t reversals = 0;
    for (std::size_t update = 2; update < size(); ++update)
      reversals += stepInto(update).dot(stepInto(update - 1)) < 0 ? 1 : 0;
    constexpr double kFewestReversals = 0.05;  // a hand alone turns back far less often
    jitters_ = static_cast<double>(reversals) > kFewestReversals * static_cast<double>(size());
  }

  std::size_t size() const { return starts_.size(); }
  std::size_t rowOf(std::size_t update) const { return update < size() ? starts_[update] : rows_.size(); }

  /// Whether the tracker had lost the body, given that it repeated this update for long.
  bool isFrozen(std::size_t update, double metres_per_unit) const {
    constexpr double kShortestJump = 0.001;  // [m]
    const double jump = stepInto(update + 1).norm();
    // A body that sets off from rest takes its shortest step first.
    if (jump * metres_per_unit > kShortestJump && jump > 2 * stepInto(update + 2).norm()) return true;
    return jitters_ && follows(update) && differences(poseOf(update), poseOf(update - 1)).all();
  }

  /// Whether it and the update before are both poses.
  bool follows(std::size_t update) const {
    return update > 0 && update < size() && rows_[starts_[update]].value && rows_[starts_[update - 1]].value;
  }

 private:
  const Pose& poseOf(std::size_t update) const { return *rows_[starts_[update]].value; }

  Vec3 stepInto(std::size_t update) const {
    return follows(update) ? Vec3(poseOf(update).position - poseOf(update - 1).position) : Vec3::Zero();
  }

  const std::vector<TimedPose>& rows_;
  std::vector<std::size_t> starts_;
  bool jitters_ = false;
};

void resolveRepeats(const Updates& updates, double metres_per_unit, PoseStream& stream) {
  std::vector<TimedPose>& poses = stream.poses;
  for (std::size_t update = 0; update < updates.size(); ++update) {
    const TimedPose& from = poses[updates.rowOf(update)];
    const std::size_t end = updates.rowOf(update + 1);
    const TimedPose& to = poses[std::min(end, poses.size() - 1)];
    const std::span repeats(poses.data() + updates.rowOf(update) + 1, poses.data() + end);
    if (repeats.empty()) continue;
    if (to.time - from.time <= kSlowestUpdate && updates.follows(update + 1)) {
      for (TimedPose& repeat : repeats)
        repeat.value = between(*from.value, *to.value, (repeat.time - from.time) / (to.time - from.time));
      stream.repeats += std::ssize(repeats);
    } else if (to.time - from.time > kSlowestUpdate && updates.isFrozen(update, metres_per_unit)) {
      for (TimedPose& repeat : repeats) repeat.value.reset();
      stream.frozen += std::ssize(repeats);
    }
  }
}

}  // namespace

std::size_t repeatedRows(const RecordedBody& body) {
  return body.poses.size() - Updates(body.poses).size();
}

PoseStream posesInRoom(const RecordedFile& file, const RecordedBody& body, UpAxis up) {
  PoseStream stream{body.poses};
  for (auto& [time, pose] : stream.poses) {
    if (pose) pose = inRoom({pose->position * file.length_unit.in_si, pose->orientation.normalized()}, up);
  }
  // Blindplug's own recordings have their gaps marked, and a measurement in every row.
  if (file.format != FileFormat::Recording)
    resolveRepeats(Updates(body.poses), file.length_unit.in_si, stream);
  return stream;
}

}  // namespace blindplug
