#pragma once

#include <variant>
#include <vector>

#include "core/scene/scene.h"

namespace blindplug {

/// The convex solid through two or more loops, from the largest x to the smallest. Their corners correspond,
/// and run anticlockwise in (y, z).
struct Prism {
  std::vector<std::vector<Vec3>> loops;
};

/// A round bar from `start`, along +x.
struct Rod {
  Vec3 start;
  double length = 0;
  double radius = 0;
  bool round_tip = false;  ///< a half sphere at `start`, within the length
};

enum class Part { Wall, Table, Block, Socket, Ring, HoleBottom, Pin, Body, Holder };

struct Solid {
  Part part;
  std::variant<Box, Prism, Rod> shape;
};

/// The table, the blocks, the socket and the wall round it, as convex pieces in S.
std::vector<Solid> fixtureSolids(const Scene& scene);

/// The pins, the body and the holder, in P.
std::vector<Solid> plugSolids(const Plug& plug);

}  // namespace blindplug
