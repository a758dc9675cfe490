#pragma once

#include <span>

#include "core/policies/policy.h"
#include "core/policies/searcher.h"
#include "core/scene/scene.h"

namespace blindplug {

/// A policy that needs no training. Commands, panels and studies offer whatever builtInPolicies lists.
struct BuiltInPolicy {
  Searcher searcher;
  std::string_view description;  ///< one sentence
  std::unique_ptr<Policy> (*make)(const Scene&, Seed);

  std::string name() const { return std::string(nameOf(searcher)); }
};

std::span<const BuiltInPolicy> builtInPolicies();

/// In any letter case. Null if there is none of that name.
const BuiltInPolicy* findBuiltInPolicy(std::string_view name);

}  // namespace blindplug
