#include "ui/feel/sticks.h"

namespace blindplug {
namespace {

constexpr double kStickDeadZone = 0.25;  // SDL warns that a stick may rest up to 8000 / 32768 off centre
constexpr double kTriggerDeadZone = 0.1;
constexpr double kEasingTurn = 0.15;  // straightening slows down within this angle [rad]

double response(double deflection, double dead_zone) {
  const double beyond = std::clamp((deflection - dead_zone) / (1 - dead_zone), 0.0, 1.0);
  return beyond * beyond;
}

/// The dead zone is round, so that it does not bend the direction.
Vec2 response(const Vec2& stick) {
  return stick.normalized() * response(stick.norm(), kStickDeadZone);
}

}  // namespace

Twist motionOf(const Sticks& sticks, const Rotation& orientation) {
  const Vec2 along = response(sticks.left) + kFineShare * sticks.dpad.normalized();
  const double away =
      response(sticks.left_trigger, kTriggerDeadZone) - response(sticks.right_trigger, kTriggerDeadZone);
  const Vec2 tilt = response(sticks.right);
  const double roll = (sticks.left_bumper ? 1 : 0) - (sticks.right_bumper ? 1 : 0);
  const Eigen::AngleAxisd turned(orientation);
  const Vec3 straightening = atMost(-turned.axis() * turned.angle() / kEasingTurn, 1);
  return {atMost({away, along.x(), along.y()}, 1),
          sticks.right_stick_pressed ? straightening : Vec3(roll, tilt.y(), -tilt.x())};
}

}  // namespace blindplug
