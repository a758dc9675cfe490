#pragma once

#include "core/scene/scene.h"

namespace blindplug {

/// The plug's surface as small balls and points, to judge contact where there is no physics to ask.
class PlugSurface {
 public:
  explicit PlugSurface(const Plug& plug);

  /// Whether any of the plug, at `X_SP`, is within `distance` of `box`. A negative distance is a depth inside
  /// it.
  bool isWithin(double distance, const Box& box, const Pose& X_SP) const;
  /// How far the nearest part of the plug, at `X_SP`, is from `box`.
  double distanceTo(const Box& box, const Pose& X_SP) const;

 private:
  struct Ball {
    Vec3 center;  ///< in P
    double radius = 0;
  };

  void addLine(const Vec3& from, const Vec3& to, double radius);

  std::vector<Ball> balls_;
  double reach_ = 0;  ///< of the farthest from P's origin [m]
};

/// The open-eyed limit of a search: the shortest straight move from `start`, in S, by which any part of the
/// plug touches the socket [m]. A ring counts as covering the socket's face, so this errs on the short side.
double straightLineToSocket(const Scene& scene, const Vec3& start);

}  // namespace blindplug
