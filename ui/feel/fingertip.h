#pragma once

#include "sim/workflow/snapshot.h"
#include "ui/feel/sensation.h"

namespace blindplug {

/// Turns successive touches into sensations. It is given nothing else, so they cannot betray the position.
class Fingertip {
 public:
  /// Strengths are the square roots of force and speed as shares of these, so that light contact is noticed.
  static constexpr double kFullForce = 10;   ///< [N]
  static constexpr double kFullSpeed = 0.2;  ///< [m/s]

  Sensation feel(const Snapshot::Touch& touch);

 private:
  ContactReading before_;
};

}  // namespace blindplug
