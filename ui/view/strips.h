#pragma once

// Many lines in one list of vertices, for Brush::Lines or Brush::Arrows. A rung of no width at each end of a
// line parts it from its neighbours. Widths are in pixels.

#include <span>

#include "ui/style/theme.h"
#include "ui/view/vertex.h"

namespace blindplug {

using Point = Eigen::Vector3f;

void addLine(Vertices& strip, std::span<const Point> points, const PathStyle& style, float width);
void addArrow(Vertices& strip, const Point& from, const Point& to, const QColor& color, float width);

}  // namespace blindplug
