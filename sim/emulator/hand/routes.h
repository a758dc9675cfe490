#pragma once

#include "sim/emulator/emulated_holder.h"

namespace blindplug {

struct Waypoint {
  Pose pose;                  ///< X_SP
  double seconds = 0;         ///< from the one before
  Vec3 press = Vec3::Zero();  ///< the direction in which to press on the way here, if any
};

using Route = std::vector<Waypoint>;

double durationOf(const Route& route);
/// Where the route is at `time` [s], or its end.
Waypoint pointAt(const Route& route, double time);

/// What a person would do for one step of a calibration: Act::Air, Seat, Wall or Edges. It starts square to
/// the wall and touching nothing, and can be gone round again and again.
Route routeOf(Act act, const Scene& scene);

}  // namespace blindplug
