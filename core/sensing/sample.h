#pragma once

#include "core/scene/frames.h"

namespace blindplug {

constexpr int kSampleRate = 100;  ///< [Hz]
constexpr double kSamplePeriod = 1.0 / kSampleRate;

/// What the surroundings do to the plug, in S's axes. The torque is about the pin tips.
struct Wrench {
  Vec3 force = Vec3::Zero();
  Vec3 torque = Vec3::Zero();
};

/// All that a holder measures in one period. It says nothing of where the plug is.
struct Sample {
  Vec3 displacement = Vec3::Zero();             ///< since the sample before, in S's axes
  Rotation orientation = Rotation::Identity();  ///< R_SP
  Wrench wrench;
};

}  // namespace blindplug
