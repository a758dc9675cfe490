#include "core/workspace/recording.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/table.h"

namespace blindplug {
namespace {

constexpr auto kColumns =
    std::to_array<std::string_view>({"t", "dx", "dy", "dz", "qx", "qy", "qz", "qw", "fx", "fy", "fz", "tx",
                                     "ty", "tz", "true_x", "true_y", "true_z", "true_on_socket"});
using Row = Eigen::Matrix<double, kColumns.size(), 1>;

Row toRow(double time, const Frame& frame) {
  const Sample& sample = frame.sample;
  Row row;
  row << time, sample.displacement, sample.orientation.coeffs(), sample.wrench.force, sample.wrench.torque,
      frame.truth.position, frame.truth.touching_socket ? 1 : 0;
  return row;
}

Frame toFrame(const Row& row) {
  return {{row.segment<3>(1), Rotation(row.segment<4>(4)), {row.segment<3>(8), row.segment<3>(11)}},
          {row.segment<3>(14), row[17] != 0}};
}

std::optional<std::string> whyImplausible(const Row& row, double expected_time) {
  constexpr double kLongestStep = 0.1;  // 10 m/s
  constexpr double kLargestValue = 1e4;
  const Frame frame = toFrame(row);
  if (std::abs(row[0] - expected_time) > kSamplePeriod / 2) {
    return fmt::format("t is {} where {} is due, so rows are missing or out of order", row[0], expected_time);
  }
  if (frame.sample.displacement.norm() > kLongestStep)
    return "the plug moves more than 0.1 m in one sample; dx, dy and dz are in metres";
  if (std::abs(frame.sample.orientation.norm() - 1) > 0.01)
    return "qx, qy, qz and qw are not a unit quaternion";
  if (row.cwiseAbs().maxCoeff() > kLargestValue)
    return "a value is larger than 10,000; the units are metres and newtons";
  return std::nullopt;
}

}  // namespace

Recorder::Recorder(Workspace workspace, Demonstration demonstration)
    : workspace_(std::move(workspace)), demonstration_(std::move(demonstration)) {
  demonstration_.id = uniqueName();
  workspace_.save(demonstration_);
  file_.open(workspace_.samplesFile(id()), std::ios::binary);
  waiting_ = fmt::format("{}\n", fmt::join(kColumns, ","));
  flush();
}

void Recorder::append(const Frame& frame) {
  for (const double value : toRow(static_cast<double>(++rows_) / kSampleRate, frame)) {
    fmt::format_to(std::back_inserter(waiting_), FMT_COMPILE("{},"), value);
  }
  waiting_.back() = '\n';
  if (rows_ % (kSampleRate / 10) == 0) flush();
}

Demonstration Recorder::finish(const Outcome& outcome) {
  flush();
  demonstration_.outcome = outcome;
  demonstration_.excluded = !outcome.decided();
  workspace_.save(demonstration_);
  return demonstration_;
}

void Recorder::flush() {
  if (!(file_ << waiting_ << std::flush)) {
    throw Error("{}: cannot be written: {}. The samples so far are kept.",
                workspace_.samplesFile(id()).string(), std::generic_category().message(errno));
  }
  waiting_.clear();
}

std::vector<Frame> readFrames(const Workspace& workspace, const Demonstration& demonstration) {
  const std::filesystem::path path = workspace.samplesFile(demonstration.id);
  const NumberTable table = readNumberTable(path, kColumns, {.drop_unfinished_line = !demonstration.outcome});
  std::vector<Frame> frames;
  frames.reserve(table.lines.size());
  for (const auto& row : table.values.colwise()) {
    if (const auto reason = whyImplausible(row, static_cast<double>(frames.size() + 1) / kSampleRate)) {
      throw Error("{}: line {}: {}.", path.string(), table.lines[frames.size()], *reason);
    }
    frames.push_back(toFrame(row));
  }
  if (demonstration.outcome &&
      std::ssize(frames) != std::llround(demonstration.outcome->duration * kSampleRate)) {
    throw Error(
        "{}: has {} samples, but the demonstration lasted {} s at {} a second. The file is cut short or was "
        "edited.",
        path.string(), frames.size(), demonstration.outcome->duration, kSampleRate);
  }
  return frames;
}

}  // namespace blindplug
