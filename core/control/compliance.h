#pragma once

#include "core/scene/frames.h"

namespace blindplug {

/// Velocity for each newton of force error [m/s per N]. On the holder's spring of 800 N/m the force settles
/// in 0.1 s.
constexpr double kAdmittance = 0.012;

/// Eases off the part of `velocity` that pushes against `force`: to nothing at `limit` [N],
/// and backwards beyond it.
inline Vec3 yieldTo(const Vec3& force, double limit, const Vec3& velocity) {
  const Vec3 away = force.normalized();
  const double inwards = -velocity.dot(away);
  const double allowed = std::max(inwards * (1 - force.norm() / limit), kAdmittance * (limit - force.norm()));
  return inwards > allowed ? Vec3(velocity + away * (inwards - allowed)) : velocity;
}

}  // namespace blindplug
