#pragma once

#include "core/control/agent.h"

namespace blindplug {

/// Where a gamepad's controls are. Sticks and the D-pad run from −1 to 1, to the right and up.
struct Sticks {
  Vec2 left = Vec2::Zero();
  Vec2 right = Vec2::Zero();
  Vec2 dpad = Vec2::Zero();
  double left_trigger = 0;  ///< from 0 to 1
  double right_trigger = 0;
  bool left_bumper = false;
  bool right_bumper = false;
  bool right_stick_pressed = false;
};

/// The share of the full speed that fine control leaves.
inline constexpr double kFineShare = 0.125;

/// The motion that they ask for, in S's axes, as shares of the full speed and the full rate of turn. Outside
/// a dead zone it grows with the square of the deflection, so that small moves are easy. Pressing the right
/// stick turns the plug back from `orientation` to straight, which nobody could do by ear.
Twist motionOf(const Sticks& sticks, const Rotation& orientation = Rotation::Identity());

}  // namespace blindplug
