#pragma once

#include "core/control/following.h"

namespace blindplug {

/// Straight moves from corner to corner, followed by dead reckoning.
class Route {
 public:
  Route() = default;
  /// `corners` are relative to where the plug is now.
  explicit Route(Plan corners) : corners_(std::move(corners)) { advance(Vec3::Zero()); }

  /// Takes in the measured displacement of one sample, and drops the corners that have been reached.
  void advance(const Vec3& displacement) {
    constexpr double kReached = 0.002;  // two samples at full speed [m]
    moveAlong(corners_, displacement, kReached);
  }

  bool done() const { return corners_.empty(); }
  /// A unit vector. The route must not be done.
  Vec3 heading() const { return corners_.front().normalized(); }
  const Plan& corners() const { return corners_; }

 private:
  Plan corners_;
};

}  // namespace blindplug
