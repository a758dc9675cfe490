#pragma once

#include "sim/workflow/study/figures.h"

namespace blindplug {

std::string titleOf(MapKind kind);

/// A panel for each policy in each scene, over all its starts. Teachers have none.
MapFigure mapOf(const ExperimentResults& results, MapKind kind);

/// From the front and from above. They are of one scene.
MapFigure mapOf(std::span<const Shown* const> demonstrations);

}  // namespace blindplug
