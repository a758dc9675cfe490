#pragma once

// A policy's portrait, drawn into the scene.

#include "core/policies/portrait.h"
#include "ui/style/theme.h"
#include "ui/view/vertex.h"

namespace blindplug {

constexpr QColor kGaussianColor = Theme::kContact;
/// Of an arrow where no teacher has been.
constexpr double kUnfamiliarOpacity = 0.3;

/// An arrow for each mode, longer for a stronger one. For Brush::Lines.
Vertices fieldArrows(const Portrait& portrait, const QColor& color);

/// Opacity follows the weight, relative to the heaviest. For Brush::Shells.
Vertices gaussianShells(const Portrait& portrait);
/// Each ellipsoid's widest ellipse, without which a flat one would have no edge. For Brush::Lines.
Vertices gaussianOutlines(const Portrait& portrait);

}  // namespace blindplug
