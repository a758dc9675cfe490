#include "core/policies/built_in.h"

#include <algorithm>

#include "core/baselines/scripted_search.h"
#include "core/planning/planner.h"
#include "core/policies/greedy.h"

namespace blindplug {
namespace {

template <typename Kind>
std::unique_ptr<Policy> makePolicy(const Scene& scene, Seed seed) {
  return std::make_unique<Kind>(scene, seed);
}

constexpr auto kBuiltInPolicies = std::to_array<BuiltInPolicy>({
    {Searcher::Greedy, "Heads from the most likely state straight for the socket.", makePolicy<Greedy>},
    {Searcher::Spiral, "A guarded approach, then a spiral on the wall.", makeScriptedSearch<spiralPattern>},
    {Searcher::Raster, "A guarded approach, then rows along the wall.", makeScriptedSearch<rasterPattern>},
    {Searcher::Edges, "Finds the wall's edges, then the socket's.", makeScriptedSearch<edgesPattern>},
    {Searcher::Planner, "Plans from the whole belief, valuing what each contact would reveal.",
     makePolicy<Planner>},
});

}  // namespace

std::span<const BuiltInPolicy> builtInPolicies() {
  return kBuiltInPolicies;
}

const BuiltInPolicy* findBuiltInPolicy(std::string_view name) {
  const auto* found = std::ranges::find(kBuiltInPolicies, lowerCase(name), &BuiltInPolicy::name);
  return found == kBuiltInPolicies.end() ? nullptr : found;
}

}  // namespace blindplug
