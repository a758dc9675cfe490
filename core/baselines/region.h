#pragma once

#include "core/belief/mass_grid.h"
#include "core/scene/scene.h"

namespace blindplug {

/// The rectangle on the wall that a script takes the plug to be in, once it has touched something.
///
/// It comes from the belief's quantiles, and leaves out cells with the pins past the wall's face unless most
/// of the mass is there. Moments would not do: coarse cells along the wall's edges, where the plug's body
/// might be what presses, hold more than their share.
Rect likelyRegion(const MassGrid& belief, const Scene& scene);

}  // namespace blindplug
