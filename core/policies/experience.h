#pragma once

#include <stop_token>

#include "core/episode/episode.h"
#include "core/learning/transitions.h"

namespace blindplug {

/// What there is to learn from in one episode or many.
struct Experience {
  Transitions search;
  Eigen::MatrixXd insertion;  ///< a column for each InsertionSample
};

Experience concatenate(const std::vector<Experience>& parts);

/// Runs an episode to its end and resamples it by distance: a transition every 5 mm, and every millimetre
/// near the socket. States are F, actions are unit directions, and reaching the trial's goal earns 100.
/// Sampled by time, pauses would dominate and γ = 0.99 would see one second ahead. No transition spans a gap.
Experience experienceOf(Episode& episode, const std::stop_token& stop = {});

}  // namespace blindplug
