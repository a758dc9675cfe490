#pragma once

#include "core/belief/tracker.h"

namespace blindplug {

/// Whether the pins are believed to be on their way into the holes, and something is felt.
inline bool pinsEntering(const Socket& socket, const Observation& observation) {
  constexpr double kSure = 0.005;       // the belief's spread, and its distance from the socket's axis [m]
  constexpr double kPastMouth = 0.002;  // [m]
  const Moments& belief = observation.belief;
  return observation.reading.touching && belief.covariance.trace() < kSure * kSure &&
         sideways(belief.mean).norm() < kSure && belief.mean.x() < socket.mouthLevel() - kPastMouth;
}

}  // namespace blindplug
