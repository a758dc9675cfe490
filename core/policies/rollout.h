#pragma once

#include <stop_token>

#include "core/episode/episode.h"
#include "core/learning/transitions.h"

namespace blindplug {

/// The path from one transition of a rollout to the next [m], and γ for it. So near 1, a value is almost
/// linear in the distance that remains.
constexpr double kRolloutStep = 0.015;
constexpr double kRolloutDiscount = 0.996;

/// Runs a practice search, and resamples it by the distance that it is judged on. States are F, then the
/// belief's mean (3) and standard deviations (3), which tell a critic more than F does. It has no actions:
/// what a rollout tries out is its whole policy. Finding the socket earns 1.
Transitions rolloutOf(Episode& episode, const std::stop_token& stop = {});

}  // namespace blindplug
