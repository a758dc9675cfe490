#include "core/scene/outline.h"

#include <numbers>

namespace blindplug {

Outline Outline::rectangle(const Rect& rect) {
  return {{{{1, 0}, rect.max().x()},
           {{0, 1}, rect.max().y()},
           {{-1, 0}, -rect.min().x()},
           {{0, -1}, -rect.min().y()}}};
}

Outline Outline::hexagon(double width, double height) {
  constexpr double kSlant = 1 / std::numbers::sqrt2;
  const double slanted = kSlant * width / 2;
  return {{{{kSlant, kSlant}, slanted},
           {{0, 1}, height / 2},
           {{-kSlant, kSlant}, slanted},
           {{-kSlant, -kSlant}, slanted},
           {{0, -1}, height / 2},
           {{kSlant, -kSlant}, slanted}}};
}

Outline Outline::round(const Vec2& center, double radius, int side_count) {
  Outline outline;
  for (int i = 0; i < side_count; ++i) {
    const double angle = 2 * std::numbers::pi * i / side_count;
    const Vec2 normal(std::cos(angle), std::sin(angle));
    outline.sides.push_back({normal, normal.dot(center) + radius});
  }
  return outline;
}

double Outline::distance(const Vec2& p) const {
  double farthest = -std::numeric_limits<double>::infinity();
  for (const HalfPlane& side : sides) farthest = std::max(farthest, side.distance(p));
  return farthest;
}

Outline Outline::grownBy(double margin) const {
  Outline grown = *this;
  for (HalfPlane& side : grown.sides) side.offset += margin;
  return grown;
}

Polygon Outline::corners() const {
  Polygon corners;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const HalfPlane& a = sides[i];
    const HalfPlane& b = sides[(i + 1) % sides.size()];
    Eigen::Matrix2d normals;
    normals << a.normal.transpose(), b.normal.transpose();
    corners.emplace_back(normals.inverse() * Vec2(a.offset, b.offset));
  }
  return corners;
}

Polygon clip(const Polygon& polygon, const HalfPlane& keep) {
  constexpr double kOnTheLine = 1e-9;  // so that a cut through a corner makes no second corner
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2& from = polygon[i];
    const Vec2& to = polygon[(i + 1) % polygon.size()];
    const double a = keep.distance(from);
    const double b = keep.distance(to);
    if (a <= kOnTheLine) kept.push_back(from);
    if (std::min(a, b) < -kOnTheLine && std::max(a, b) > kOnTheLine)
      kept.emplace_back(from + (to - from) * a / (a - b));
  }
  return kept;
}

std::vector<Polygon> piecesAround(const Outline& opening, const Polygon& area) {
  std::vector<Polygon> pieces;
  const std::size_t count = opening.sides.size();
  for (std::size_t i = 0; i < count; ++i) {
    const HalfPlane& side = opening.sides[i];
    Polygon piece = area;
    for (const HalfPlane& neighbour :
         {opening.sides[(i + 1) % count], opening.sides[(i + count - 1) % count]}) {
      piece = clip(piece, {neighbour.normal - side.normal, neighbour.offset - side.offset});  // the mitre
    }
    pieces.push_back(clip(piece, {-side.normal, -side.offset}));
  }
  return pieces;
}

}  // namespace blindplug
