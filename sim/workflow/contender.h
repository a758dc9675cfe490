#pragma once

#include <stop_token>
#include <variant>

#include "core/policies/built_in.h"
#include "core/workspace/workspace.h"
#include "sim/workflow/programs/user_program.h"

namespace blindplug {

/// A policy that is ready to run: learned, built in, or a user's program.
struct Contender {
  std::string name;
  Searcher searcher = Searcher::Unknown;
  /// An agent that waits for a program throws Cancelled once the token is stopped.
  std::function<std::unique_ptr<Agent>(const Scene&, Seed, const std::stop_token&)> make_agent;
  std::optional<Seed> training_seed = std::nullopt;  ///< none unless it was learned
  std::optional<ValueFunction> value = std::nullopt;
};

Contender contenderOf(const LearnedPolicy& policy);
Contender contenderOf(const BuiltInPolicy& policy);
Contender contenderOf(const UserProgram& program);

/// A policy's name, which may come from any file and never starts a program; or a program that the user
/// typed.
using PolicyChoice = std::variant<std::string, UserProgram>;

/// A name is the workspace's policy, or else the built-in one. Throws Error, listing the names there are, if
/// it is neither.
Contender loadContender(const Workspace& workspace, const PolicyChoice& choice);

}  // namespace blindplug
