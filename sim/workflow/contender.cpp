#include "sim/workflow/contender.h"

#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/policies/insertion.h"
#include "core/policies/mixture_policy.h"
#include "sim/workflow/programs/program_policy.h"

namespace blindplug {

Contender loadContender(const Workspace& workspace, const PolicyChoice& choice) {
  if (const auto* program = std::get_if<UserProgram>(&choice)) return contenderOf(*program);
  const auto& name = std::get<std::string>(choice);
  if (name.starts_with(UserProgram::kPrefix)) {
    throw Error(
        "\"{}\" names a program, which is started only when it is given to evaluate --policy or typed into "
        "the Compare panel. Run it there; report merges its results with others.",
        printableLine(name));
  }
  if (lowerCase(name) != kGreedy && workspace.hasPolicy(name)) return contenderOf(workspace.loadPolicy(name));
  if (const BuiltInPolicy* built_in = findBuiltInPolicy(name)) return contenderOf(*built_in);
  std::vector<std::string> names = workspace.policyNames();
  for (const BuiltInPolicy& policy : builtInPolicies()) {
    if (!workspace.hasPolicy(policy.name())) names.push_back(policy.name());
  }
  throw Error("{}: has no policy \"{}\". Train it, or choose from: {}.", workspace.folder().string(), name,
              fmt::join(names, ", "));
}

Contender contenderOf(const BuiltInPolicy& policy) {
  return {policy.name(), policy.searcher,
          [make = policy.make](const Scene& scene, Seed seed, const std::stop_token& /*stop*/) {
            return withController(make(scene, seed), scene);
          }};
}

Contender contenderOf(const UserProgram& program) {
  return {program.name(), Searcher::External,
          [program](const Scene& scene, Seed seed, const std::stop_token& stop) {
            return withController(makeProgramPolicy(program, scene, seed, stop), scene);
          }};
}

Contender contenderOf(const LearnedPolicy& policy) {
  return {
      policy.name, searcherOf(policy.settings.method),
      [model = policy.model, insertion = policy.insertion](const Scene& scene, Seed seed,
                                                           const std::stop_token& /*stop*/) {
        std::unique_ptr<Agent> agent = withController(std::make_unique<MixturePolicy>(model, seed), scene);
        return insertion ? withInsertion(std::move(agent), *insertion, scene.socket, seed) : std::move(agent);
      },
      policy.settings.seed, policy.value};
}

}  // namespace blindplug
