#pragma once

// Whole streams from files, as readings at 100 Hz.

#include <span>
#include <vector>

#include "core/devices/readings.h"

namespace blindplug {

/// In seconds from the poses' first row.
struct TimeSpan {
  double from = 0;
  double to = 0;

  double length() const { return to - from; }
};

/// A reading at `span.from`, and every 10 ms up to `span.to`. `offset` is added to the wrenches' times.
/// Either stream may be empty.
std::vector<Reading> resample(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches,
                              double offset, TimeSpan span);

/// The median time between rows [s], or 0 if there is only one.
template <typename Value>
double usualStep(std::span<const Timed<Value>> stream);

/// What was amiss with one stream.
struct Flaws {
  std::vector<TimeSpan> gaps;
  int bridged_holes = 0;  ///< short runs of missing rows that were interpolated across

  double gapTime() const;
};

/// Two streams on one clock.
struct Overlap {
  TimeSpan span;
  std::vector<Reading> readings;
  Flaws of_poses;
  Flaws of_wrenches;
};

/// Resamples what both streams cover of `wanted`; there are no readings if that is nothing.
Overlap overlapOf(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches, double offset,
                  TimeSpan wanted);

}  // namespace blindplug
