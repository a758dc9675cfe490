#pragma once

#include "core/workspace/workspace.h"

namespace blindplug {

/// A policy that is ready to run: a learned one, or built-in Greedy.
struct Contender {
  std::string name;
  std::optional<Method> method;  ///< none for Greedy
  std::function<std::unique_ptr<Agent>(const Scene&, Seed)> make_agent;
  std::optional<Seed> training_seed = std::nullopt;
};

Contender contenderOf(const LearnedPolicy& policy);

/// Throws Error, listing the names there are, if `name` is neither built in nor in the workspace.
Contender loadContender(const Workspace& workspace, const std::string& name);

}  // namespace blindplug
