#pragma once

#include "core/belief/tracker.h"

namespace blindplug {

/// Whether the pins are believed to be on their way into the holes.
inline bool pinsPastMouths(const Socket& socket, const Moments& belief) {
  constexpr double kSure = 0.005;       // the belief's spread, and its distance from the socket's axis [m]
  constexpr double kPastMouth = 0.002;  // [m]
  return belief.covariance.trace() < kSure * kSure && sideways(belief.mean).norm() < kSure &&
         belief.mean.x() < socket.mouthLevel() - kPastMouth;
}

/// And something is felt.
inline bool pinsEntering(const Socket& socket, const Observation& observation) {
  return observation.reading.touching && pinsPastMouths(socket, observation.belief);
}

}  // namespace blindplug
