#pragma once

// What is drawn into the scene: clouds, paths and pointers. All are in S. The clouds' colour scales are
// square-root ones, since both mass and value fall off quickly.

#include "core/belief/mass_grid.h"
#include "core/control/agent.h"
#include "ui/state/view_model.h"
#include "ui/view/vertex.h"

namespace blindplug {

constexpr int kCloudDots = 12'000;  // software rendering draws this many in a few milliseconds

/// About `dots` dots scattered through the cells, coloured by mass relative to the peak. For Brush::Dots.
Vertices beliefCloud(const MassGrid& belief, int dots = kCloudDots);

/// The support points whose value reaches the threshold, at their most likely states, coloured by value
/// relative to the greatest. For Brush::Dots.
Vertices valueCloud(const ValueFunction& value, double threshold);

/// The corners of a plan that begins at `from`. For Brush::Dots.
Vertices planCorners(const Vec3& from, const Plan& plan);

/// For Brush::Sights.
Vertices crossHairs(const Vec3& position, const QColor& color);

/// For Brush::Lines.
Vertices trailLine(const Trail& trail, const PathStyle& style);
Vertices planLegs(const Vec3& from, const Plan& plan);
Vertices pathLines(const std::vector<PathSet>& sets, float width = 1.5F);
Vertices boxOutline(const Box& box);

/// For Brush::Arrows.
Vertices arrow(const Vec3& from, const Vec3& to, const QColor& color);

}  // namespace blindplug
