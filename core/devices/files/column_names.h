#pragma once

// What the usual names of columns mean.

#include "core/devices/files/columns.h"

namespace blindplug {

/// The poses of an Orocos log, whose columns are only numbered: x, y, z, qw, qx, qy, qz, with y up.
constexpr std::string_view kOrocosPose = "read_tf.outport_pose.";

/// None for a quaternion.
std::optional<Dimension> dimensionOf(Field field);

/// The fields that exactly one of the names suggests.
std::map<Field, std::size_t> guessPlaces(Cells header);

/// The unit in such a name as "Torque X (N-mm)" or "x_mm", as it is spelled there. Empty if there is none.
std::string_view unitIn(std::string_view name);

/// Whether the cell holds just a unit, with or without brackets.
bool isUnit(std::string_view cell);

}  // namespace blindplug
