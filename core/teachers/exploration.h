#pragma once

#include "core/belief/tracker.h"
#include "core/teachers/roster.h"

namespace blindplug {

/// A teacher's way of exploring the wall, from first touching it until the teacher is
/// ready to head for the socket.
class Exploration {
 public:
  /// `side` is +1 to begin towards the right, −1 towards the left.
  Exploration(Strategy strategy, double side) : strategy_(strategy), side_(side) {}

  /// The heading along the wall, or nothing once the exploring is done.
  std::optional<Vec3> heading(const Moments& belief);

 private:
  Vec3 zigzag(const Vec3& mean);
  Vec3 spiral(const Vec3& mean) const;

  Strategy strategy_;
  double side_;
  double rising_ = 1;
  bool done_ = false;
};

}  // namespace blindplug
