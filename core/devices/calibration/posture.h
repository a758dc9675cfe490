#pragma once

#include <span>
#include <vector>

#include "core/devices/calibration/calibrator.h"

namespace blindplug {

/// The mean of a tenth of a second of readings without a gap. Every step of a calibration is fitted to these.
struct Posture {
  static constexpr int kReadings = 10;
  static constexpr double kDuration = kReadings * kSamplePeriod;  ///< [s]

  Pose body;             ///< X_RB
  Wrench wrench;         ///< as the sensor read it
  bool follows = false;  ///< the one before, with no gap between
};

using Postures = std::span<const Posture>;

Posture meanOf(Postures postures);

/// What touches the plug, in R's axes [N].
Vec3 forceInRoom(const Posture& posture, const SensorMount& sensor);

/// Whether something is touched firmly enough to be sure of it.
bool pressed(const Posture& posture, const SensorMount& sensor);

/// Takes postures until `cover` says that they are enough. Throws Error after five minutes, and Cancelled if
/// the readings end.
std::vector<Posture> gatherPostures(const ReadingSource& readings,
                                    const std::function<Coverage(Postures)>& cover,
                                    const std::function<void(const Coverage&)>& on_coverage);

/// One thing that a step needs enough of.
struct Need {
  double fraction;
  std::string_view hint;
};

/// Their mean fraction, and the hint of the first that is not met.
Coverage coverageOf(std::initializer_list<Need> needs);

}  // namespace blindplug
