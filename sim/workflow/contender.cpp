#include "sim/workflow/contender.h"

#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/policies/greedy.h"
#include "core/policies/insertion.h"
#include "core/policies/mixture_policy.h"

namespace blindplug {

Contender loadContender(const Workspace& workspace, const std::string& name) {
  if (lowerCase(name) == kGreedy) {
    return {kGreedy, std::nullopt, [](const Scene& scene, Seed seed) {
              return withController(std::make_unique<Greedy>(scene, seed), scene);
            }};
  }
  if (!workspace.hasPolicy(name)) {
    std::vector<std::string> names = workspace.policyNames();
    names.emplace_back(kGreedy);
    throw Error("{}: has no policy \"{}\". Train it, or choose from: {}.", workspace.folder().string(), name,
                fmt::join(names, ", "));
  }
  return contenderOf(workspace.loadPolicy(name));
}

Contender contenderOf(const LearnedPolicy& policy) {
  return {
      policy.name, policy.settings.method,
      [model = policy.model, insertion = policy.insertion](const Scene& scene, Seed seed) {
        std::unique_ptr<Agent> agent = withController(std::make_unique<MixturePolicy>(model, seed), scene);
        return insertion ? withInsertion(std::move(agent), *insertion, scene.socket, seed) : std::move(agent);
      },
      policy.settings.seed};
}

}  // namespace blindplug
