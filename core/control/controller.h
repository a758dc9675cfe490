#pragma once

#include "core/control/agent.h"

namespace blindplug {

struct ControlSettings {
  double press_force = 3;      ///< [N]
  double slowest = 0.01;       ///< at the socket [m/s]
  double fastest = 0.10;       ///< far from it [m/s]
  double speed_per_metre = 1;  ///< of believed distance to the goal [1/s]
};

/// Equation 13:  R_y(−c(F_z) π/2) R_z(c(F_y) π/2) u,  with c reaching ±1 at 5 N. `edge_force` is the sideways
/// force on the plug less friction. The paper has no minus sign; in S that would turn the plug into the wall.
Vec3 turnOverEdge(const Vec3& direction, const Vec3& edge_force);

/// Turns a direction into a velocity: sets the speed, presses on faces, and climbs edges that bar the way.
class Controller {
 public:
  Controller(const Scene& scene, const ControlSettings& settings = {});

  /// `direction` has unit length.
  Vec3 velocity(const Vec3& direction, const Observation& observation);

  /// Stops following the face, so that the next direction is taken whole.
  void letGo() {
    following_for_ = 0;
    met_wall_ = false;
  }

 private:
  bool followsFace(const Vec3& direction, bool climbing, const Observation& observation);
  std::optional<Vec3> wayRoundBack(const Observation& observation);
  double speed(const Moments& belief) const;
  bool shouldClimb(const Vec3& edge_force, const Observation& observation) const;

  ControlSettings settings_;
  Vec3 goal_;
  double friction_;
  double hole_radius_;
  Box wall_;
  double behind_wall_;       ///< an x beyond which the holder may be behind the wall
  double rounding_for_ = 0;  ///< how much longer to slide along its back [s]
  double rounding_side_ = 0;
  bool met_wall_ = false;
  double following_for_ = 0;  ///< how much longer to seek the face without feeling it [s]
  double barred_for_ = 0;     ///< how long an edge has been pushed against [s]
};

}  // namespace blindplug
