#pragma once

#include "core/control/agent.h"

namespace blindplug {

/// Keeps `plan` relative to a plug that has `moved`, and drops the leading corners that are then within
/// `reach` [m].
inline void moveAlong(Plan& plan, const Vec3& moved, double reach) {
  for (Vec3& corner : plan) corner -= moved;
  while (!plan.empty() && plan.front().norm() < reach) plan.erase(plan.begin());
}

}  // namespace blindplug
