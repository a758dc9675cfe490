#include "sim/workflow/capture.h"

#include "core/base/error.h"

namespace blindplug {
namespace {

constexpr int kFirstSamples = 20;

/// Gives the frame that its owner has just made.
class Handover : public Holder {
 public:
  explicit Handover(const Frame& frame) : frame_(frame) {}

  std::optional<Frame> step(const Twist& /*command*/) override { return frame_; }

 private:
  const Frame& frame_;
};

/// Without a calibration the samples stay in the room's frame, so that one can be applied later.
Calibration calibrationOf(const CaptureRequest& request) {
  const Instruments& instruments = request.instruments;
  if (request.source == Source::Holder && instruments.calibration && instruments.calibration->emulated &&
      !instruments.emulated)
    throw Error(
        "The calibration was made with the emulator, but these devices are not the emulator. Calibrate the "
        "real holder.");
  Calibration none;
  none.sockets[request.scene.name] = Vec3::Zero();
  return instruments.calibration.value_or(none);
}

Demonstration describe(const CaptureRequest& request, const Vec3& start) {
  constexpr Allowances kTracked{.shortest_chord = 0.001, .hole_slack = 0.006};
  const Box box = request.scene.startBox();
  const Trial trial{request.scene, {start, {box, box.center()}}, freshSeed(), Until::Connected, kTracked};
  return {"",           request.teacher, request.source,      request.sight, trial,
          std::nullopt, false,           request.instruments, request.group};
}

}  // namespace

bool awaitStart(const CaptureRequest& request, const ReadingSource& readings) {
  constexpr double kStill = 0.01;  // [m]
  const Calibration calibration = calibrationOf(request);
  const Pose X_SR = calibration.socketInRoom(request.scene).inverse();
  Vec3 resting_at = Vec3::Zero();
  for (int still = 0; still < kSampleRate;) {
    const std::optional<Reading> reading = readings();
    if (!reading) return false;
    if (!reading->body || !reading->wrench) continue;
    const Vec3 position = X_SR * *reading->body * calibration.plug_in_body.position;
    if ((position - resting_at).norm() < kStill && request.scene.startBox().contains(position)) {
      ++still;
    } else {
      still = 0;
      resting_at = position;
    }
  }
  return true;
}

Capture::Capture(const Workspace& workspace, const CaptureRequest& request, ReadingSource readings)
    : Capture(workspace, request, readings, firstTracked(readings)) {}

Capture::Capture(const Workspace& workspace, const CaptureRequest& request, ReadingSource& readings,
                 const Pose& first)
    : readings_(std::move(readings)),
      maker_(request.scene, calibrationOf(request), first),
      recorder_(workspace, describe(request, maker_.position())),
      episode_(watch(recorder_.described().trial, std::make_unique<Handover>(frame_))) {}

bool Capture::step() {
  const std::optional<Reading> reading = readings_();
  if (!reading) return false;
  frame_ = maker_.next(*reading);
  recorder_.append(frame_);
  if (!episode_.step()) return true;
  untracked_ += frame_.sample.gap == Gap::Pose ? 1 : 0;
  without_force_ += frame_.sample.gap == Gap::Force ? 1 : 0;
  if (episode_.outcome().samples() <= kFirstSamples) first_force_ += frame_.sample.wrench.force;
  return true;
}

Demonstration Capture::finish() {
  recorder_.described().instruments->warnings = warnings();
  recorder_.described().excluded = !recorder_.described().calibrated() || beganAtSocket() || mostlyGaps();
  return recorder_.finish(episode_.outcome());
}

std::vector<std::string> Capture::warnings() const {
  constexpr double kDriftedBias = 0.5;    // half of what counts as a touch [N]
  constexpr double kMovedSocket = 0.002;  // [m]
  constexpr int kLongGaps = kSampleRate / 4;
  std::vector<std::string> warnings;
  const auto warn = [&]<typename... Values>(bool due, fmt::format_string<Values...> text, Values... values) {
    if (due) warnings.push_back(fmt::format(text, std::move(values)...));
  };
  warn(!recorder_.described().calibrated(),
       "There is no calibration, so the readings are kept as they are and are not trained on.");
  if (recorder_.described().calibrated()) {
    const Trial& trial = episode_.trial();
    const double outside = trial.start.prior.box.exteriorDistance(trial.start.position);
    const bool in_the_air = trial.start.position.x() > trial.scene.socketBox().max().x() + 0.02;
    const double force = first_force_.norm() / kFirstSamples;
    const double off_centre = sideways(episode_.frame().truth.position).norm();
    warn(beganAtSocket(), "The plug started at the socket, so this trial does not count.");
    warn(outside > 0 && !beganAtSocket(),
         "The plug started {:.1f} cm outside the start box, where the belief begins.", 100 * outside);
    warn(in_the_air && force > kDriftedBias, "The sensor read {:.1f} N in free air at the start. Zero it.",
         force);
    warn(episode_.outcome().connected && off_centre > kMovedSocket,
         "The plug went in {:.1f} mm from where the socket should be. Locate the socket again.",
         1000 * off_centre);
  }
  warn(untracked_ >= kLongGaps, "Tracking was lost for {:.1f} s.", untracked_ * kSamplePeriod);
  warn(without_force_ >= kLongGaps, "The sensor was saturated or silent for {:.1f} s.",
       without_force_ * kSamplePeriod);
  warn(episode_.outcome().decided() && mostlyGaps(),
       "Over a third of it is gaps, so this trial does not count.");
  return warnings;
}

bool Capture::beganAtSocket() const {
  constexpr double kAtIt = 0.01;  // [m]
  return episode_.trial().scene.socketBox().exteriorDistance(episode_.trial().start.position) < kAtIt;
}

bool Capture::mostlyGaps() const {
  return 3 * (untracked_ + without_force_) > episode_.outcome().samples();
}

}  // namespace blindplug
