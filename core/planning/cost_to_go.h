#pragma once

#include "core/planning/terrain.h"

namespace blindplug {

/// The mean distance to `ground`'s target for a plug that is anywhere in `doubt`, by the best of a few plain
/// sweeps [m]. It is what a contact is worth: one that narrows the doubt leaves less to go.
double costToGo(const Ground& ground, const Rect& doubt);

}  // namespace blindplug
