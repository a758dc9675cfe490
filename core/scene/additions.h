#pragma once

// New parts for a scene that is being edited, sized and placed to suit what is there. Where nothing suits,
// they make the scene impossible, and whyImpossible says why.

#include "core/scene/scene.h"

namespace blindplug {

/// A ring round the pins, with some play.
Ring ringFor(const Plug& plug);

/// A recess that the body just enters.
Recess recessFor(const Plug& plug);

/// A free place for one more pin, in P.
Vec2 placeForPin(const Scene& scene);

/// A block of the socket's size, on a free part of the wall.
Block decoyFor(const Scene& scene);

}  // namespace blindplug
