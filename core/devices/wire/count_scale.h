#pragma once

#include <cmath>

namespace blindplug {

/// What turns the box's counts into SI units.
struct CountScale {
  double per_newton = 0;
  double per_newton_metre = 0;

  bool usable() const {
    return std::isnormal(per_newton * per_newton_metre) && per_newton > 0 && per_newton_metre > 0;
  }
};

}  // namespace blindplug
