#pragma once

#include "ui/feel/sensation.h"

namespace blindplug {

/// A gamepad's two motors, from 0 to 1.
struct Rumble {
  float heavy = 0;  ///< the slow one
  float light = 0;  ///< the fast one

  bool operator==(const Rumble&) const = default;
};

/// Contact as rumble: pressure on the heavy motor, sliding and edges on the light one, and taps and chimes on
/// both.
class Rumbler {
 public:
  /// Lasts until the next one; its tap is a short knock.
  void feel(const Sensation& sensation);
  /// One pulse for a start, two for an end, three for connecting.
  void announce(Chime chime);

  /// What the motors do for the next `seconds`.
  Rumble advance(double seconds);

 private:
  Rumble held_;
  float knock_ = 0;
  double knock_left_ = 0;  ///< [s]
  double chime_left_ = 0;  ///< [s]
};

}  // namespace blindplug
