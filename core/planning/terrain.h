#pragma once

#include "core/scene/scene.h"

namespace blindplug {

/// A face to slide on, as the places (y, z) where the plug may be.
struct Ground {
  static constexpr double kSlip = 0.008;  ///< the way lost in slipping over a rim and climbing back [m]

  Rect rim;          ///< meeting it tells where the plug is along one axis
  Rect target;       ///< within it the plug meets the next ground, or the holes
  double drift = 0;  ///< that is allowed for on the way there [m/√m]
};

/// The scene as the planner foresees it: boxes and rectangles, grown by the plug so that the plug is a point.
struct Terrain {
  static constexpr int kWall = 0;
  static constexpr int kSocket = 1;
  static constexpr int kGuide = 2;  ///< the inside of the ring or the recess, if there is one

  explicit Terrain(const Scene& scene);

  const Ground& wall() const { return grounds[kWall]; }
  /// The ground that a plug at `p` is on, or would be if it were pressed on.
  int groundAt(const Vec3& p) const;

  std::vector<Ground> grounds;
  // The plug's positions at which it is in each solid.
  Box wall_block;
  Box table_block;
  Box socket_block;
};

/// `region`, with every side moved outwards by `margin`.
template <int N>
Eigen::AlignedBox<double, N> widened(const Eigen::AlignedBox<double, N>& region, double margin) {
  return {region.min().array() - margin, region.max().array() + margin};
}

/// `p`, or if it is in `region` the nearest place just outside.
template <int N>
Eigen::Vector<double, N> keptOutOf(const Eigen::AlignedBox<double, N>& region, Eigen::Vector<double, N> p) {
  constexpr double kClear = 0.0005;  // [m]
  if (!region.contains(p)) return p;
  int low = 0;
  int high = 0;
  const double below = (p - region.min()).minCoeff(&low);
  const double above = (region.max() - p).minCoeff(&high);
  if (below < above) {
    p[low] -= below + kClear;
  } else {
    p[high] += above + kClear;
  }
  return p;
}

template <int N>
Eigen::Vector<double, N> keptWithin(const Eigen::AlignedBox<double, N>& region,
                                    const std::type_identity_t<Eigen::Vector<double, N>>& p) {
  return p.cwiseMax(region.min()).cwiseMin(region.max());
}

}  // namespace blindplug
