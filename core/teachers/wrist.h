#pragma once

#include "core/belief/tracker.h"

namespace blindplug {

/// A synthetic teacher's wrist. Feeling for the holes it comes to hold the plug a few degrees askew, as a
/// blindfolded person does, and once the pins are entering it gives way to the torque that it feels.
class Wrist {
 public:
  Wrist(Socket socket, Seed seed);

  /// The angular velocity for the next sample period [rad/s].
  Vec3 turn(const Observation& observation);

 private:
  Socket socket_;
  Vec3 slip_to_come_;  ///< a rotation vector [rad]
};

}  // namespace blindplug
