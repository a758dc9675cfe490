#pragma once

// The offset between two files that share no clock, from what both must have noticed.

#include <span>
#include <stop_token>

#include "core/devices/readings.h"

namespace blindplug {

enum class Cue {
  Weight,    ///< the tool's weight turns in the sensor as the body turns in the room
  Contacts,  ///< the force bends where a contact stops or deflects the body
};

struct OffsetEstimate {
  double offset = 0;  ///< to add to the wrenches' times [s]
  Cue cue = Cue::Contacts;
  double agreement = 0;  ///< of motion and force at this offset, from 0 to 1
  double rival = 0;      ///< the best agreement at any offset away from it
  double spread = 0;     ///< how far from it either half of the data puts the offset [s]

  bool sure() const;
};

/// It needs no calibration. At least half of the shorter stream must overlap the other. Gives nothing if they
/// are too short, or either stands still.
std::optional<OffsetEstimate> estimateOffset(std::span<const TimedPose> poses,
                                             std::span<const TimedWrench> wrenches,
                                             const std::stop_token& stop = {});

}  // namespace blindplug
