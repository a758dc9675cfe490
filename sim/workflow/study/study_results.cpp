#include "sim/workflow/study/study_results.h"

#include <fmt/ranges.h>

#include <set>

#include "core/scene/scene_json.h"

namespace blindplug {

std::pair<Contender, Trial> StudyResults::rerun(const Experiment& experiment, const ResultRow& row) const {
  const Scene& scene = *std::ranges::find(experiment.scenes, row.condition.scene, &Scene::name);
  const TrialSeries series{scene,    row.condition.start, row.until, experiment.episodes,
                           row.seed, experiment.seconds};
  return {playerOf(teams.at(row.policy), row.episode - 1), series.trial(row.episode - 1)};
}

StudyResults studyOfRows(ResultRows rows) {
  Experiment experiment;
  experiment.name = "results";
  experiment.title = "Results";
  experiment.until = Until::Found;
  experiment.maps = {MapKind::FirstContact};
  std::set<Seed> seeds;
  std::set<Seed> training_seeds;
  const auto note = [](auto& list, const auto& item) {
    if (std::ranges::count(list, item) == 0) list.push_back(item);
  };
  std::vector<std::string> scenes;
  for (const ResultRow& row : rows) {
    if (row.until == Until::Connected) experiment.until = Until::Connected;
    if (row.searcher == Searcher::Teachers) continue;
    note(scenes, row.condition.scene);
    note(experiment.policies, row.policy);
    note(experiment.starts, row.condition.start);
    seeds.insert(row.seed);
    if (row.training_seed) training_seeds.insert(*row.training_seed);
  }
  for (const std::string& scene : bundledSceneNames()) {
    if (std::ranges::count(scenes, scene) > 0) experiment.scenes.push_back(loadScene(scene));
  }
  StudyResults results;
  results.title = "A comparison of search policies";
  results.settings = {{"Scenes", fmt::format("{}", fmt::join(scenes, ", "))},
                      {"Seeds of the trials", fmt::format("{}", fmt::join(seeds, ", "))}};
  if (!training_seeds.empty())
    results.settings.emplace_back("Training seeds", fmt::format("{}", fmt::join(training_seeds, ", ")));
  results.experiments.push_back({std::move(experiment), std::move(rows), {}});
  return results;
}

}  // namespace blindplug
