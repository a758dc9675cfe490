#pragma once

#include <vector>

#include "core/base/random.h"
#include "core/belief/mass_grid.h"

namespace blindplug {

/// `count` equally likely positions from the belief. They are spread as evenly as a lattice, since a plan
/// that is fitted to random draws would thread the gaps between them.
std::vector<Vec3> drawHypotheses(const MassGrid& belief, int count, Random& random);

}  // namespace blindplug
