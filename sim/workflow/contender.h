#pragma once

#include "core/policies/built_in.h"
#include "core/workspace/workspace.h"

namespace blindplug {

/// A policy that is ready to run: learned, or built in.
struct Contender {
  std::string name;
  Searcher searcher = Searcher::Unknown;
  std::function<std::unique_ptr<Agent>(const Scene&, Seed)> make_agent;
  std::optional<Seed> training_seed = std::nullopt;  ///< none unless it was learned
};

Contender contenderOf(const LearnedPolicy& policy);
Contender contenderOf(const BuiltInPolicy& policy);

/// The workspace's policy of that name, or else the built-in one. Throws Error, listing the names there are,
/// if there is neither.
Contender loadContender(const Workspace& workspace, const std::string& name);

}  // namespace blindplug
