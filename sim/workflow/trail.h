#pragma once

#include <vector>

#include "core/workspace/workspace.h"

namespace blindplug {

/// A true path in S, thinned for drawing.
class Trail {
 public:
  Trail() = default;
  explicit Trail(std::vector<Eigen::Vector3f> points) : points_(std::move(points)) {}

  void extend(const Vec3& position);
  const std::vector<Eigen::Vector3f>& points() const { return points_; }

 private:
  std::vector<Eigen::Vector3f> points_;
};

/// Reads the demonstration's samples, and follows those that its trim keeps. Throws Error.
Trail trailOf(const Workspace& workspace, const Demonstration& demonstration);

}  // namespace blindplug
