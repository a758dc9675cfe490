#pragma once

#include <span>

#include "core/belief/touch_map.h"
#include "core/scene/scene.h"
#include "core/sensing/contact.h"

namespace blindplug {

/// Marks where pins, body and holder meet these plain blocks. Of the Sides, only those in `sides` are marked.
///
/// Each part of the plug is bounded by a box from outside, which gives where it may touch, and by crossed
/// bars from inside, which give where it must overlap.
/// The two agree along faces and differ only round corners.
void markBlockContacts(const Plug& plug, std::span<const Box> blocks, const Eigen::Matrix3d& R_SP,
                       std::uint8_t sides, TouchMap& map);

}  // namespace blindplug
