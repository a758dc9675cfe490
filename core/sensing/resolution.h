#pragma once

#include "core/sensing/sample.h"

namespace blindplug {

/// Steps per SI unit in which samples are taken. They are finer than any sensor, and keep recordings short.
struct Resolution {
  static constexpr double kPosition = 1e6;
  static constexpr double kDisplacement = 1e7;
  static constexpr double kOrientation = 1e6;
  static constexpr double kForce = 1e3;
  static constexpr double kTorque = 1e5;
};

template <typename Numbers>
auto inSteps(const Numbers& values, double steps_per_unit) {
  return (((values.array() * steps_per_unit).round() / steps_per_unit) + 0.0).matrix().eval();
}

inline Wrench inSteps(const Wrench& wrench) {
  return {inSteps(wrench.force, Resolution::kForce), inSteps(wrench.torque, Resolution::kTorque)};
}

}  // namespace blindplug
