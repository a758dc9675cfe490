#pragma once

// The scene's solids as triangles.

#include "core/scene/scene.h"
#include "ui/view/vertex.h"

namespace blindplug {

/// Wall, socket and table, in S, for Brush::Solid. The table's legs are only for the eye.
Vertices fixtureMesh(const Scene& scene);

/// In P, for Brush::Solid.
Vertices plugMesh(const Plug& plug);

/// In S, for Brush::Floor.
Vertices floorMesh(const Scene& scene);

}  // namespace blindplug
