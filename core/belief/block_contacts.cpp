#include "core/belief/block_contacts.h"

#include <array>

namespace blindplug {
namespace {

/// A length of the plug along P's x. Its cross-section is a circle, or lies within a rectangle.
struct Segment {
  Vec3 start;  ///< in P
  double length;
  Vec2 half_width;
  bool circular;
  double tip_radius;  ///< of a half sphere that comes before `start`
  /// Unless it is circular, the half widths of two rectangles that are certainly solid.
  std::array<Vec2, 2> solid = {};
};

/// A segment as it is now turned, relative to the plug's position.
struct Bounds {
  Box outer;
  double front_depth;        ///< how much of `outer`'s front a slanting flat end spans
  Box spine;                 ///< holds its axis
  std::array<Box, 3> inner;  ///< bars that lie within it; any may be empty
};

Bounds boundsOf(const Segment& segment, const Eigen::Matrix3d& R_SP) {
  const Vec3 start = R_SP * segment.start;
  const Vec3 end = start + R_SP.col(0) * segment.length;
  const Eigen::Array<double, 3, 2> across =
      R_SP.rightCols<2>().cwiseAbs();  // of each axis of S, in P's (y, z)
  Vec3 reach = across.matrix() * segment.half_width;
  std::array<Vec2, 2> arms;
  if (segment.circular) {
    reach = across.matrix().rowwise().norm() * segment.half_width.x();
    arms = {Vec2(reach.y(), 0), Vec2(0, reach.z())};
  } else {
    // The largest rectangle of the same shape, in S's axes, that fits in each.
    std::ranges::transform(segment.solid, arms.begin(), [&](const Vec2& half) -> Vec2 {
      const Vec2 needed = across.bottomRows<2>().matrix().transpose() * half;
      return half * half.cwiseQuotient(needed).minCoeff() * std::abs(R_SP(0, 0));
    });
  }
  reach = reach.cwiseMax(segment.tip_radius);

  Bounds bounds;
  bounds.spine = Box(start).extend(end);
  bounds.outer = {bounds.spine.min() - reach, bounds.spine.max() + reach};
  bounds.front_depth = segment.tip_radius > 0 ? 0 : 2 * reach.x();
  // A slanting axis strays sideways, so the bars are narrower by as much: their corners are swapped.
  Box bar(bounds.spine.max(), bounds.spine.min());
  std::swap(bar.min().x(), bar.max().x());
  for (const int axis : {1, 2}) {
    const Vec3 arm(0, arms.at(axis - 1).x(), arms.at(axis - 1).y());
    bounds.inner.at(axis) = {bar.min() - arm, bar.max() + arm};
  }
  bounds.inner[0] = segment.tip_radius > 0 ? Box(start - Vec3::UnitX() * segment.tip_radius, start) : bar;
  return bounds;
}

std::vector<Segment> segmentsOf(const Plug& plug, const Eigen::Matrix3d& R_SP) {
  std::vector<Segment> segments;
  const double r = plug.pin_radius;
  segments.reserve(plug.pins.size() + 2);
  for (const Vec2& pin : plug.pins)
    segments.push_back({{r, pin.x(), pin.y()}, plug.pin_length - r, {r, r}, true, r});
  // The body's slanting sides are stairs, outside and in. Under one box, the belief would pool at the corners
  // of a socket that the body meets, where there is most room for doubt.
  constexpr int kStairs = 3;
  const double stair = plug.body_height / 2 / kStairs;
  const auto on_slant = [&](double stairs) {
    return Vec2(plug.body_width / 2 - stairs * stair, stairs * stair);
  };
  for (int i = 0; i < kStairs; ++i) {
    segments.push_back({{plug.pin_length, 0, 0},
                        plug.body_length,
                        on_slant(i) + Vec2(0, stair),
                        false,
                        0,
                        {on_slant(i + 0.2), on_slant(i + 1)}});
  }

  // A slanting holder is cut into lengths that boxes fit closely.
  constexpr double kStray = 0.004;
  const int count = 1 + static_cast<int>(plug.holder_length * R_SP.col(0).tail<2>().norm() / kStray);
  const double length = plug.holder_length / count;
  for (int i = 0; i < count; ++i) {
    segments.push_back({{plug.pin_length + plug.body_length + i * length, 0, 0},
                        length,
                        Vec2::Constant(plug.holder_radius),
                        true,
                        0});
  }
  return segments;
}

/// The plug's positions at which `part`, which moves with it, overlaps `block`.
Box overlapOf(const Box& block, const Box& part) {
  return {block.min() - part.max(), block.max() - part.min()};
}

void markSides(const Box& block, const Bounds& part, std::uint8_t sides, TouchMap& map) {
  const Box overlap = overlapOf(block, part.outer);
  if (sides == Sides::kAll) return map.mark(map.reaching(overlap), Sides::kAll);

  // A face pushes at first touch. An edge can go on pushing until the part's axis has passed it,
  // round a corner.
  Box passed(block.min() - part.spine.min(), block.max() - part.spine.max());
  passed.min().x() = block.min().x() - part.spine.max().x();
  passed.max().x() = overlap.max().x() - part.front_depth;
  for (int axis = 0; axis < 3; ++axis) {
    Box high = overlap;
    Box low = overlap;
    high.min()[axis] = passed.max()[axis];
    low.max()[axis] = passed.min()[axis];
    if ((sides & Sides::pushing(axis, 1)) != 0) map.mark(map.reaching(high), Sides::pushing(axis, 1));
    if ((sides & Sides::pushing(axis, -1)) != 0) map.mark(map.reaching(low), Sides::pushing(axis, -1));
  }
}

}  // namespace

void markBlockContacts(const Plug& plug, std::span<const Box> blocks, const Eigen::Matrix3d& R_SP,
                       std::uint8_t sides, TouchMap& map) {
  const Box reach = map.reachOf(map.grid().all());
  for (const Segment& segment : segmentsOf(plug, R_SP)) {
    const Bounds part = boundsOf(segment, R_SP);
    for (const Box& block : blocks) {
      if (!overlapOf(block, part.outer).intersects(reach)) continue;
      for (const Box& bar : part.inner)
        map.mark(map.confinedTo(overlapOf(block, bar)), TouchMap::kImpossible);
      markSides(block, part, sides, map);
    }
  }
}

}  // namespace blindplug
