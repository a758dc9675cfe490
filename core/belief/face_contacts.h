#pragma once

#include "core/belief/touch_map.h"
#include "core/scene/scene.h"
#include "core/sensing/contact.h"

namespace blindplug {

/// Corrects a map in which the socket is a plain block for what the pin tips meet on its face: the ring, the
/// recess and the holes.
void markFaceContacts(const Scene& scene, const Eigen::Matrix3d& R_SP, std::uint8_t sides, TouchMap& map);

}  // namespace blindplug
