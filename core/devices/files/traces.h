#pragma once

#include <span>
#include <vector>

#include "core/devices/readings.h"

namespace blindplug {

/// What a person judges an offset by: a value every 10 ms from each stream's own first row, and NaN in gaps.
struct Traces {
  std::vector<double> speed;  ///< of the body [m/s]
  std::vector<double> force;  ///< its distance from the first that was measured, which takes out the bias [N]
};

/// Neither stream may be empty.
Traces tracesOf(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches);

}  // namespace blindplug
