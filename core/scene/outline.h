#pragma once

#include <vector>

#include "core/scene/frames.h"

namespace blindplug {

/// The corners of a convex polygon, anticlockwise in (y, z).
using Polygon = std::vector<Vec2>;

/// The points p with normal · p ≤ offset.
struct HalfPlane {
  Vec2 normal;
  double offset = 0;

  double distance(const Vec2& p) const { return normal.dot(p) - offset; }
};

/// A convex shape on a face, as its sides in anticlockwise order.
struct Outline {
  std::vector<HalfPlane> sides;

  static Outline rectangle(const Rect& rect);
  /// Flat at top and bottom, with right-angled points to left and right.
  static Outline hexagon(double width, double height);
  /// The regular polygon whose sides touch this circle.
  static Outline round(const Vec2& center, double radius, int side_count);

  /// How far `p` lies beyond the side it is farthest beyond: negative inside.
  double distance(const Vec2& p) const;
  Outline grownBy(double margin) const;
  Polygon corners() const;
};

Polygon clip(const Polygon& polygon, const HalfPlane& keep);

/// `area` with `opening` cut out of it, as one convex piece for each side of the opening.
std::vector<Polygon> piecesAround(const Outline& opening, const Polygon& area);

}  // namespace blindplug
