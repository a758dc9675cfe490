#pragma once

#include "core/base/names.h"
#include "core/base/random.h"
#include "core/scene/scene.h"

namespace blindplug {

enum class StartKind { Random, Grid, Center, Left, Right, Fixed, Beside };

template <>
inline constexpr auto kNames<StartKind> = std::to_array<Named<StartKind>>({{StartKind::Random, "random"},
                                                                           {StartKind::Grid, "grid"},
                                                                           {StartKind::Center, "center"},
                                                                           {StartKind::Left, "left"},
                                                                           {StartKind::Right, "right"},
                                                                           {StartKind::Fixed, "fixed"},
                                                                           {StartKind::Beside, "beside"}});

/// What the searcher knows at the start: the plug is anywhere in `box`. It holds nothing of the true start.
struct Prior {
  Box box;
  Vec3 first_guess = Vec3::Zero();  ///< the first most likely state
};

struct Start {
  Vec3 position = Vec3::Zero();
  Prior prior;
};

/// The start of episode number `episode` (from 0), whose seed is `seed`.
Start makeStart(const Scene& scene, StartKind kind, int episode, Seed seed);

}  // namespace blindplug
