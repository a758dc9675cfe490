#pragma once

// The lines that are exchanged with a user's program. docs/own-policy.md describes them.

#include "core/belief/tracker.h"

namespace blindplug {

constexpr int kPolicyProtocolVersion = 1;

/// The first line. The program's seed is drawn from `trial_seed`, which would give the true start away.
std::string greetingLine(const Scene& scene, Seed trial_seed);

/// `step` counts from 0. `belief` is null unless the program has asked for it.
std::string stepLine(int step, const Observation& observation, const MassGrid* belief);

struct ProgramAnswer {
  Vec3 direction = Vec3::Zero();  ///< of unit length
  bool wants_belief = false;      ///< with the next step
};

/// Throws AgentFailure, in words that follow the program's name.
ProgramAnswer parseProgramAnswer(std::string_view line);

}  // namespace blindplug
