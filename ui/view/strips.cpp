#include "ui/view/strips.h"

namespace blindplug {
namespace {

void addRung(Vertices& strip, const Point& position, const Point& tangent, const PathStyle& style,
             float width, float path) {
  for (const float side : {-1.0F, 1.0F}) {
    strip.push_back(
        {position, tangent, channelsOf(style.color), {side, width, path, static_cast<float>(style.dashes)}});
  }
}

}  // namespace

void addLine(Vertices& strip, std::span<const Point> points, const PathStyle& style, float width) {
  if (points.size() < 2) return;
  float path = 0;
  addRung(strip, points.front(), Point::Zero(), style, 0, path);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point& before = points[i == 0 ? 0 : i - 1];
    const Point& after = points[std::min(i + 1, points.size() - 1)];
    path += (points[i] - before).norm();
    addRung(strip, points[i], ((points[i] - before).normalized() + (after - points[i]).normalized()), style,
            width, path);
  }
  addRung(strip, points.back(), Point::Zero(), style, 0, path);
}

void addArrow(Vertices& strip, const Point& from, const Point& to, const QColor& color, float width) {
  constexpr float kNeck = 0.65F;  // of the length
  const Point along = to - from;
  addRung(strip, from, Point::Zero(), {color}, 0, 0);
  for (const auto& [fraction, widths] : {std::pair{0.0F, 1.0F}, {kNeck, 1.0F}, {kNeck, 3.7F}, {1.0F, 0.1F}})
    addRung(strip, from + fraction * along, along.normalized(), {color}, widths * width, 0);
  addRung(strip, to, Point::Zero(), {color}, 0, 0);
}

}  // namespace blindplug
