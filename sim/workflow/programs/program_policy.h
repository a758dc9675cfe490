#pragma once

#include <memory>
#include <stop_token>

#include "core/policies/policy.h"
#include "sim/workflow/programs/user_program.h"

namespace blindplug {

/// A policy that starts `program` at its first step and asks it for every direction. It throws AgentFailure
/// if the program lets it down, and Cancelled if `stop` is requested while it waits. The thread that makes
/// it must use and destroy it.
std::unique_ptr<Policy> makeProgramPolicy(const UserProgram& program, const Scene& scene, Seed seed,
                                          const std::stop_token& stop);

}  // namespace blindplug
