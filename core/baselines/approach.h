#pragma once

#include "core/control/agent.h"
#include "core/scene/scene.h"

namespace blindplug {

/// The moves that bring a plug from anywhere in `prior` to the wall. The caller stops at the first touch.
///
/// `shift` is how far along the wall the search would like to have moved by then; it gives way where it would
/// carry a start past the wall's edge. Where the prior is wider than the wall some starts must miss. The
/// approach then keeps to one side, so that they all miss on the other, and ends with a sweep that meets the
/// wall's side or face whatever the start was.
Plan guardedApproach(const Scene& scene, const Box& prior, const Vec2& shift);

}  // namespace blindplug
