#include "sim/workflow/study/run_study.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "sim/workflow/study/study_cache.h"
#include "sim/workflow/study/study_teachers.h"
#include "sim/workflow/study/study_trainer.h"
#include "sim/workflow/teach.h"

namespace blindplug {
namespace {

namespace fs = std::filesystem;

// Where each stage ends, in the progress.
constexpr double kTaught = 0.1;
constexpr double kTrained = 0.35;

/// Makes `out` this study's, before any work is done.
void claimFolder(const Study& study, const fs::path& out) {
  Json definition = parseJson(study.definition, "the study");
  definition["seed"] = study.seed;
  const fs::path file = out / "study.json";
  createFolder(out);
  if (exists(file) && parseJson(readFile(file, 16 * kMegabyte), file) != definition)
    throw Error("{}: holds another study, or this one with another seed. Choose another folder.",
                out.string());
  for (const Experiment& experiment : study.experiments) checkResultsPath(out / (experiment.name + ".csv"));
  if (!exists(file)) replaceFile(file, jsonText(definition));
}

void teachAll(const Study& study, const Workspace& workspace, const Job& job) {
  const double count = std::ssize(study.taught);
  for (int i = 0; i < count; ++i) {
    // Each scene has starts of its own, or the groups' searches would be the same up to the socket.
    const Seed seed = i == 0 ? study.seed : Random(study.seed, Stream::Study, 1000 + i).seed();
    teach(workspace,
          {.scene = study.taught[i], .episodes = study.episodes_taught, .seed = seed, .top_up = true},
          job.part(i / count, (i + 1) / count));
  }
}

/// A start has the same trials in every scene and experiment, so that these can be paired too. Its seed is
/// small enough to type, and to survive a spreadsheet.
TrialSeries seriesOf(const Study& study, const Experiment& experiment, const Scene& scene, StartKind start) {
  const Seed seed = Random(study.seed, Stream::Study, static_cast<int>(start)).seed() % 1'000'000'000;
  return {scene, start, experiment.until, experiment.episodes, seed, experiment.seconds};
}

double episodesOf(const Experiment& experiment) {
  return experiment.episodes * std::ssize(experiment.policies) * std::ssize(experiment.scenes) *
         std::ssize(experiment.starts);
}

ExperimentResults runExperiment(const Study& study, const Experiment& experiment, const StudyResults& so_far,
                                const StudyCache& cache, const Job& job) {
  std::vector<Team> teams;
  teams.reserve(experiment.policies.size());
  for (const std::string& name : experiment.policies) teams.push_back(so_far.teams.at(name));
  ExperimentResults results{experiment, {}, {}};
  const double conditions = std::ssize(experiment.scenes) * std::ssize(experiment.starts);
  int done = 0;
  for (const Scene& scene : experiment.scenes) {
    for (const StartKind start : experiment.starts) {
      const Job part{job.stop,
                     [&](const Progress& progress) {
                       job.report(experiment.title, (done + progress.fraction) / conditions);
                     },
                     job.on_problem};
      Comparison comparison = cache.comparison(fmt::format("{}-{}", experiment.name, done), [&] {
        return compare(teams, seriesOf(study, experiment, scene, start), part);
      });
      std::ranges::move(comparison.rows, std::back_inserter(results.rows));
      std::ranges::move(comparison.trails, std::back_inserter(results.trails));
      ++done;
    }
  }
  addTeachers(so_far.demonstrations, results);
  return results;
}

}  // namespace

Workspace studyWorkspace(const std::optional<Workspace>& own, const fs::path& out) {
  return own ? *own : Workspace(out / "workspace");
}

StudyResults runStudy(const Study& study, const std::optional<Workspace>& own, const fs::path& out,
                      const Job& job) {
  const Workspace workspace = studyWorkspace(own, out);
  const std::string stored = storedPoliciesOf(study, workspace);
  claimFolder(study, out);
  if (!own) teachAll(study, workspace, job.part(0, kTaught));

  StudyResults results;
  results.title = study.title;
  results.demonstrations = readDemonstrations(workspace, {}, job.part(kTaught, kTaught));
  const StudyCache cache(out / "cache", fmt::format("{} {} {} {}", study.definition, study.seed, stored,
                                                    fingerprintOf(results.demonstrations)));
  results.settings = {{"Seed", std::to_string(study.seed)},
                      {"Demonstrations", describe(results.demonstrations)}};
  trainTeams(study, workspace, cache, results, job.part(kTaught, kTrained));

  double total = 0;
  for (const Experiment& experiment : study.experiments) total += episodesOf(experiment);
  double progress = kTrained;
  std::map<std::string, ResultRows> by_name;
  for (const Experiment& experiment : study.experiments) {
    const double begin = std::exchange(progress, progress + (1 - kTrained) * episodesOf(experiment) / total);
    ExperimentResults done = runExperiment(study, experiment, results, cache, job.part(begin, progress));
    const fs::path file = out / (experiment.name + ".csv");
    replaceFile(file, toCsv(done.rows));
    // Every figure then follows from the file, to its last digit.
    by_name[experiment.name] = done.rows = readResults(file);
    results.experiments.push_back(std::move(done));
  }
  results.claims = judge(study.claims, by_name);
  return results;
}

}  // namespace blindplug
