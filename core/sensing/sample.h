#pragma once

#include "core/scene/frames.h"

namespace blindplug {

constexpr int kSampleRate = 100;  ///< [Hz]
constexpr double kSamplePeriod = 1.0 / kSampleRate;

/// What the surroundings do to the plug. Unless said otherwise it is in S's axes, with the torque about the
/// pin tips.
struct Wrench {
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
};

/// What a real holder could not measure in one period. What is missing is zero; the orientation is the last
/// seen.
enum class Gap {
  None,
  Force,  ///< the sensor was saturated, faulty or silent
  Pose,  ///< tracking was lost. The force goes with it, since its direction and the tool's weight are unknown
};

/// All that a holder measures in one period. It says nothing of where the plug is.
struct Sample {
  Vec3 displacement = Vec3::Zero();             ///< since the sample before, in S's axes
  Rotation orientation = Rotation::Identity();  ///< R_SP
  Wrench wrench;
  Gap gap = Gap::None;
  /// When tracking returns: how far the plug turns out to have gone meanwhile, by an unknown way. The belief
  /// moves by it, but it is no motion to learn from.
  Vec3 unseen_shift = Vec3::Zero();
};

}  // namespace blindplug
