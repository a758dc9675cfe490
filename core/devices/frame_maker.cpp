#include "core/devices/frame_maker.h"

#include "core/base/error.h"
#include "core/sensing/resolution.h"
#include "core/workspace/recording.h"

namespace blindplug {
namespace {

constexpr double kFarthestFromSocket = 20;  // [m]

}  // namespace

Pose firstTracked(const ReadingSource& readings) {
  while (const std::optional<Reading> reading = readings()) {
    if (reading->body) return *reading->body;
  }
  throw Cancelled();
}

Reading uncalibrated(const Reading& plug, const Calibration& calibration, const Scene& scene) {
  if (!plug.body) return {};
  const Pose X_RB = calibration.socketInRoom(scene) * *plug.body * calibration.plug_in_body.inverse();
  if (!plug.wrench) return {X_RB, std::nullopt};
  const SensorMount& sensor = calibration.sensor;
  const Pose X_FP = sensor.in_body.inverse() * calibration.plug_in_body;
  const double sense = sensor.reversed ? -1 : 1;
  const Vec3 force = sense * (X_FP.orientation * plug.wrench->force);
  const Vec3 torque = sense * (X_FP.orientation * plug.wrench->torque) + X_FP.position.cross(force);
  const Wrench idle = sensor.inFreeAir(X_RB.orientation);
  return {X_RB, Wrench{idle.force + force, idle.torque + torque}};
}

FrameMaker::FrameMaker(const Scene& scene, const Calibration& calibration, const Pose& first)
    : calibration_(calibration),
      room_in_socket_(calibration.socketInRoom(scene).inverse()),
      socket_(scene.socketBox()),
      plug_(scene.plug),
      last_{{}, {plugAt(first).position}} {
  if (!(position().norm() < kFarthestFromSocket)) {
    throw Error(
        "The plug starts {:.0f} m from the socket. Positions must be in metres, and in the room that was "
        "calibrated.",
        position().norm());
  }
}

Frame FrameMaker::next(const Reading& reading) {
  constexpr double kTouchingDistance = 0.001;  // what a calibration can promise [m]
  constexpr double kTouchingForce = 0.5;       // [N]
  if (!reading.body) return last_ = whileUnseen(last_);
  const Pose plug = plugAt(*reading.body);
  const Vec3 moved = inSteps(plug.position - position(), Resolution::kPosition);
  const bool returning = last_.sample.gap == Gap::Pose;
  // The resampler lets through what a long lever or a long silence could explain; a recording may not hold
  // it.
  const bool jumped = !returning && moved.norm() > Recorder::kLongestStep / 2;
  if (jumped || !(plug.position.norm() < kFarthestFromSocket)) return last_ = whileUnseen(last_);

  Sample sample;
  (returning ? sample.unseen_shift : sample.displacement) = moved;
  sample.orientation = plug.orientation;
  if (sample.orientation.dot(last_.sample.orientation) < 0) sample.orientation.coeffs() *= -1;
  sample.orientation.coeffs() = inSteps(sample.orientation.coeffs(), Resolution::kOrientation);
  if (reading.wrench) sample.wrench = inSteps(wrenchOnPlug(*reading.wrench, *reading.body));
  if (!reading.wrench ||
      !(sample.wrench.force.norm() + sample.wrench.torque.norm() < Recorder::kLargestValue)) {
    sample.wrench = {};
    sample.gap = Gap::Force;
  }
  const bool felt = sample.gap == Gap::Force || sample.wrench.force.norm() > kTouchingForce;
  return last_ = {
             sample,
             {plug.position, plug_.isWithin(felt ? kTouchingDistance : -kTouchingDistance, socket_, plug)}};
}

Pose FrameMaker::plugAt(const Pose& X_RB) const {
  const Pose plug = room_in_socket_ * X_RB * calibration_.plug_in_body;
  return {inSteps(plug.position, Resolution::kPosition), plug.orientation};
}

Wrench FrameMaker::wrenchOnPlug(const Wrench& reading, const Pose& X_RB) const {
  const Wrench load = calibration_.sensor.load(reading, X_RB.orientation);
  const Rotation R_SB = room_in_socket_.orientation * X_RB.orientation;
  return {R_SB * load.force, R_SB * (load.torque - calibration_.plug_in_body.position.cross(load.force))};
}

}  // namespace blindplug
