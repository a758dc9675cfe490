#include "sim/workflow/study/study_trainer.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.h"
#include "sim/workflow/policy_iteration.h"
#include "sim/workflow/study/study_teachers.h"

namespace blindplug {
namespace {

std::set<std::string> policiesOf(const Study& study) {
  std::set<std::string> names;
  for (const Experiment& experiment : study.experiments)
    names.insert(experiment.policies.begin(), experiment.policies.end());
  return names;
}

bool hasRecipe(const Study& study, const std::string& name) {
  return std::ranges::count(study.recipes, name, &Recipe::name) > 0;
}

TrainRequest requestOf(const Study& study, const Recipe& recipe, std::span<const Shown> demonstrations) {
  TrainRequest request{recipe.name, {recipe.scene.name, {}, false}, recipe.settings, recipe.scene};
  request.settings.seed = study.seed;
  if (recipe.teacher) request.selection.teachers = {*recipe.teacher};
  if (recipe.worst_teacher)
    request.selection.teachers = {worstTeacher(demonstrations, recipe.scene.name, *recipe.worst_teacher)};
  return request;
}

std::string sourceOf(const TrainRequest& request) {
  const Selection& selection = request.selection;
  if (request.settings.method == Method::Qgreedy)
    return fmt::format("{} noisy searches by Greedy on {}", TrainRequest::kGreedySearches, *selection.scene);
  return fmt::format("{} on {}", selection.teachers.empty() ? "all teachers" : selection.teachers.front(),
                     *selection.scene);
}

std::string settingsText(const TrainingSettings& s) {
  return fmt::format("{}{}; {} of {} components; γ {}, λ {}, kernel {} m, {} weights{}", nameOf(s.method),
                     s.insertion ? "" : " without the insertion policy", counted(s.fits, "fit"),
                     s.components ? std::to_string(*s.components) : "BIC's number of", s.discount, s.lambda,
                     s.kernel_width, nameOf(s.weighting),
                     s.rounds > 1
                         ? fmt::format("; the best of {} rounds, with {} rollouts in each after the first",
                                       s.rounds, s.rollouts)
                         : "");
}

std::vector<Seed> seedsOf(const Study& study, std::optional<int> count) {
  std::vector<Seed> seeds(count.value_or(study.training_seeds));
  std::iota(seeds.begin(), seeds.end(), study.seed);
  return seeds;
}

/// The seeds learn from the same experience, unless the recipe has each draw its own demonstrations.
Team trainTeam(const Study& study, const Recipe& recipe, const TrainRequest& request,
               std::span<const Shown> demonstrations, const Workspace& workspace, const StudyCache& cache,
               const Job& job) {
  std::optional<Gathered> gathered;
  Team team;
  for (const Seed seed : seedsOf(study, recipe.training_seeds)) {
    LearnedPolicy policy = cache.policy(fmt::format("{}-{}", request.name, seed), [&] {
      TrainRequest own = request;
      if (recipe.demonstrations)
        own.selection.ids =
            drawDemonstrations(demonstrations, request.selection, *recipe.demonstrations, seed);
      if (!gathered || recipe.demonstrations) gathered = gatherExperience(workspace, own, job);
      TrainingSettings settings = request.settings;
      settings.seed = seed;
      return iteratePolicy(*gathered, settings, job, {}).policy;
    });
    policy.name = request.name;
    team.push_back(contenderOf(policy));
  }
  return team;
}

}  // namespace

StoredPolicies storedPoliciesOf(const Study& study, const Workspace& workspace) {
  StoredPolicies stored;
  for (const std::string& name : policiesOf(study)) {
    if (!hasRecipe(study, name) && loadContender(workspace, name).training_seed)
      stored.emplace(name, workspace.loadPolicy(name));
  }
  return stored;
}

std::string fingerprintOf(const StoredPolicies& stored) {
  std::string contents;
  for (const auto& [name, policy] : stored) {
    Json json = toJson(policy);
    // Study folders are known by this text. Version 0.2 had only one round, and none of these keys.
    if (policy.settings.rounds == 1) {
      json["settings"].erase("rounds");
      json["settings"].erase("rollouts");
      json.erase("learning_curve");
    }
    contents += json.dump();
  }
  return contents;
}

void trainTeams(const Study& study, const Workspace& workspace, const StoredPolicies& stored,
                const StudyCache& cache, StudyResults& results, const Job& job) {
  const std::set<std::string> names = policiesOf(study);
  for (const std::string& name : names) {
    if (!hasRecipe(study, name) && !stored.contains(name))
      results.teams[name] = {loadContender(workspace, name)};
  }
  for (const auto& [name, policy] : stored) {
    results.teams[name] = {contenderOf(policy)};
    results.settings.emplace_back(
        name, fmt::format("{}; as the workspace has it, from seed {} and {}", settingsText(policy.settings),
                          policy.settings.seed, counted(policy.demonstrations.size(), "demonstration")));
  }
  std::vector<std::pair<Recipe, TrainRequest>> requests;
  for (const Recipe& recipe : study.recipes) {
    if (names.contains(recipe.name))
      requests.emplace_back(recipe, requestOf(study, recipe, results.demonstrations));
  }
  if (!requests.empty())
    results.settings.emplace_back("Training seeds", fmt::format("{}, which take the trials in turn",
                                                                fmt::join(seedsOf(study, {}), ", ")));

  for (int i = 0; i < std::ssize(requests); ++i) {
    const auto& [recipe, request] = requests[i];
    job.report("Training " + request.name, static_cast<double>(i) / std::ssize(requests));
    try {
      results.teams[request.name] = trainTeam(study, recipe, request, results.demonstrations, workspace,
                                              cache, {job.stop, {}, job.on_problem});
    } catch (const Error& error) {
      throw Error("{} cannot be trained from {}. {}", request.name, sourceOf(request), error.what());
    }
    std::string text = settingsText(request.settings) + "; from " + sourceOf(request);
    if (recipe.demonstrations)
      text += fmt::format(", {} drawn by each seed", counted(*recipe.demonstrations, "demonstration"));
    if (recipe.training_seeds) text += "; " + counted(*recipe.training_seeds, "training seed");
    results.settings.emplace_back(request.name, text);
  }
}

}  // namespace blindplug
