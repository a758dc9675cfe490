#pragma once

#include "core/base/random.h"
#include "core/episode/episode.h"
#include "core/sensing/calibration.h"

namespace blindplug {

/// A simulated search as Motive and ATI's demo would have logged it, with a holder in random frames.
struct SearchedFiles {
  /// The forces begin `offset` seconds after the poses.
  SearchedFiles(Seed seed, double offset);

  Scene scene;
  Calibration calibration;
  Outcome outcome;
  std::vector<Frame> frames;  ///< every 10 ms from the start
  /// The plug rests this long before and after [s], and the poses begin with that.
  static constexpr double kRest = 2;
  std::string motive;  ///< y up, in millimetres, with the bodies "wand" and "holder"
  std::string ati;
};

}  // namespace blindplug
