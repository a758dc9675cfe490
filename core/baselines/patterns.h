#pragma once

#include "core/scene/scene.h"

namespace blindplug {

/// The corners of a way along the wall, relative to where the plug is now [m].
using Moves = std::vector<Vec2>;

/// Lays out a search for a plug that is on the wall, anywhere in `region` of S. No moves means that the plug
/// knows enough to go for the holes.
using Pattern = Moves (*)(const Scene& scene, const Rect& region);

/// Outwards from the middle of the region, in turns stretched to its shape.
Moves spiralPattern(const Scene& scene, const Rect& region);

/// To and fro, in rows along the region's longer side.
Moves rasterPattern(const Scene& scene, const Rect& region);

/// To the next edge that fixes a coordinate: the wall's top, its side, and then the socket's.
Moves edgesPattern(const Scene& scene, const Rect& region);

}  // namespace blindplug
