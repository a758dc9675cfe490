#include "ui/view/marks.h"

#include <algorithm>

#include "ui/view/strips.h"

namespace blindplug {
namespace {

constexpr float kFaintestMass = 0.004F;  // of the peak's
constexpr std::size_t kMostPathPoints = 250;

/// The same well-mixed point of [-½, ½)³ for the same `key`, so that a still cloud does not shimmer.
Vec3 scatter(std::uint64_t key) {
  key = (key + 1) * 0x9e3779b97f4a7c15U;
  key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9U;
  key = (key ^ (key >> 27U)) * 0x94d049bb133111ebU;
  const auto part = [key](unsigned shift) {
    return static_cast<double>(key >> shift & 0xffffU) / 0x10000 - 0.5;
  };
  return {part(16), part(32), part(48)};
}

Vertex dot(const Vec3& position, const QColor& color, double diameter, float least_pixels,
           float most_pixels) {
  return {position.cast<float>(),
          Point::Zero(),
          channelsOf(color),
          {static_cast<float>(diameter), least_pixels, most_pixels, 0}};
}

std::vector<Point> fewerPoints(const std::vector<Point>& points) {
  if (points.size() <= kMostPathPoints) return points;
  std::vector<Point> fewer(kMostPathPoints);
  for (std::size_t i = 0; i < fewer.size(); ++i)
    fewer[i] = points[i * (points.size() - 1) / (fewer.size() - 1)];
  return fewer;
}

}  // namespace

Vertices beliefCloud(const MassGrid& belief, int dots) {
  const Grid& grid = belief.grid;
  const float peak = belief.mass.size() == 0 ? 0 : belief.mass.maxCoeff();
  if (peak <= 0) return {};
  // Dots and colour both follow the square root of the mass, so that the tails show.
  const Eigen::ArrayXf shares =
      (belief.mass >= kFaintestMass * peak).select((belief.mass / peak).sqrt(), 0.0F);
  const double dots_at_peak = dots / shares.sum();
  // The dots just cover a flat belief, and shrink for a deep one, which would otherwise hide the scene.
  const auto largestFace = [](const Vec3& sides) { return sides.prod() / sides.minCoeff(); };
  const double diameter = std::sqrt(
      std::min(largestFace(grid.cell) / dots_at_peak, 0.5 * largestFace(grid.bounds().sizes()) / dots));

  // The likeliest cells are drawn last, so that the core of a dense blob shows through its fringe.
  std::vector<int> cells;
  for (int cell = 0; cell < grid.count(); ++cell) {
    if (shares[cell] > 0) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {}, [&shares](int cell) { return shares[cell]; });

  Vertices cloud;
  cloud.reserve(dots + dots / 10);
  for (const int cell : cells) {
    const Vec3 center = grid.center(grid.indexAt(cell));
    const QColor color = withAlpha(colorAt(ColorMap::Belief, shares[cell]), 0.25 + 0.2 * shares[cell]);
    const std::uint64_t key = static_cast<std::uint64_t>(cell) * (dots + 2);
    const int count =
        qRound(shares[cell] * dots_at_peak + scatter(key).x());  // dithered, so that none is lost
    for (int i = 1; i <= count; ++i) {
      cloud.push_back(dot(center + grid.cell.cwiseProduct(scatter(key + i)), color, diameter, 2.5F, 7));
    }
  }
  return cloud;
}

Vertices valueCloud(const ValueFunction& value, double threshold) {
  const double greatest = value.values().maxCoeff();
  Vertices cloud;
  for (Eigen::Index i = 0; i < value.values().size(); ++i) {
    if (value.values()[i] < threshold) continue;
    const QColor color = withAlpha(colorAt(ColorMap::Value, std::sqrt(value.values()[i] / greatest)), 0.9);
    cloud.push_back(dot(value.points().col(i).head<3>(), color, 0.011, 4, 11));
  }
  // The best are drawn last, on top; lightness, and with it green, rises along the map.
  std::ranges::sort(cloud, {}, [](const Vertex& vertex) { return vertex.color[1]; });
  return cloud;
}

Vertices planCorners(const Vec3& from, const Plan& plan) {
  Vertices dots;
  for (const Vec3& corner : plan) dots.push_back(dot(from + corner, Theme::kPlan, 0, 9, 9));
  return dots;
}

Vertices crossHairs(const Vec3& position, const QColor& color) {
  return {dot(position, color, 0, 31, 31)};
}

Vertices trailLine(const Trail& trail, const PathStyle& style) {
  Vertices strip;
  addLine(strip, trail.points(), style, 2.5F);
  return strip;
}

Vertices planLegs(const Vec3& from, const Plan& plan) {
  Vertices strip;
  // Each is a line of its own, since one line would thin out at a sharp corner.
  Point begin = from.cast<float>();
  for (const Vec3& corner : plan) {
    const Point end = (from + corner).cast<float>();
    addLine(strip, std::array{std::exchange(begin, end), end}, {Theme::kPlan}, 2);
  }
  return strip;
}

Vertices pathLines(const std::vector<PathSet>& sets, float width) {
  Vertices strip;
  // By episode, so that no policy lies wholly on top of the others.
  for (std::size_t i = 0; i < ViewModel::kMostPaths; ++i) {
    for (const PathSet& set : sets) {
      if (!set.shown || i >= set.trails.size()) continue;
      addLine(strip, fewerPoints(set.trails[i].points()), {withAlpha(set.style.color, 0.8), set.style.dashes},
              width);
    }
  }
  return strip;
}

Vertices boxOutline(const Box& box) {
  const auto corner = [&box](unsigned bits) -> Point {
    return box.corner(static_cast<Box::CornerType>(bits)).cast<float>();
  };
  Vertices strip;
  for (unsigned from = 0; from < 8; ++from) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((from & axis) == 0)
        addLine(strip, std::array{corner(from), corner(from | axis)}, {withAlpha(Theme::kMuted, 0.3)}, 1);
    }
  }
  return strip;
}

Vertices arrow(const Vec3& from, const Vec3& to, const QColor& color) {
  Vertices strip;
  addArrow(strip, from.cast<float>(), to.cast<float>(), color, 3.5F);
  return strip;
}

}  // namespace blindplug
