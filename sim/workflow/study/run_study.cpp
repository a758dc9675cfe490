#include "sim/workflow/study/run_study.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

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

std::string hashText(const std::string& text) {
  return fmt::format("{:016x}", std::hash<std::string>()(text));
}

std::string identityWith(const Study& study, const std::optional<Workspace>& own,
                         const StoredPolicies& stored) {
  std::string inputs = fmt::format("{} {} {}", study.definition, study.seed, own.has_value());
  if (!own) return hashText(inputs);
  for (const Demonstration& demonstration : own->demonstrations().items) {
    if (Selection().takes(demonstration)) inputs += demonstration.id;
  }
  return hashText(inputs + fingerprintOf(stored));
}

/// Makes `out` this study's, before any work is done. A hidden file says whose results it holds, and whose
/// synthetic demonstrations; until there are any, a corrected study may take the folder over.
void claimFolder(const Study& study, const std::string& identity, const fs::path& out) {
  Json definition = parseJson(study.definition, "the study");
  definition["seed"] = study.seed;
  const std::string taught =
      hashText(fmt::format("{} {}", study.seed, definition.value("synthetic", Json()).dump()));
  const fs::path mark = out / ".study";
  createFolder(out);
  const std::string before = exists(mark) ? readFile(mark, kMegabyte) : "";
  const bool has_results = exists(out / "report.html") ||
                           std::ranges::any_of(study.experiments, [&](const Experiment& experiment) {
                             return exists(out / (experiment.name + ".csv"));
                           });
  if ((has_results && !before.starts_with(identity)) ||
      (exists(out / "workspace") && !before.ends_with(taught))) {
    throw Error(
        "{}: holds results of another study, or of this one with another seed or other demonstrations. "
        "Choose another folder.",
        out.string());
  }
  // The user's own study file may be there, under that name.
  if (!exists(out / "study.json") || before.find("copied") != std::string::npos) {
    replaceFile(out / "study.json", jsonText(definition));
    return replaceFile(mark, identity + " copied " + taught);
  }
  replaceFile(mark, identity + " " + taught);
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
  return {scene,
          start,
          experiment.until,
          experiment.episodes,
          experiment.seed.value_or(seed),
          experiment.seconds};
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
  for (const auto& [letter, scene] : experiment.teachers) {
    const auto scene_of = [](const Shown& shown) { return shown.demonstration.trial.scene.name; };
    if (std::ranges::count(so_far.demonstrations, scene, scene_of) == 0)
      job.warn(fmt::format("{}: there are no demonstrations on \"{}\" to show.", experiment.name, scene));
  }
  addTeachers(so_far.demonstrations, results);
  return results;
}

}  // namespace

std::string identityOf(const Study& study, const std::optional<Workspace>& own) {
  return identityWith(study, own, own ? storedPoliciesOf(study, *own) : StoredPolicies());
}

Workspace studyWorkspace(const std::optional<Workspace>& own, const fs::path& out) {
  return own ? *own : Workspace(out / "workspace");
}

StudyResults runStudy(const Study& study, const std::optional<Workspace>& own, const fs::path& out,
                      const Job& job) {
  const Workspace workspace = studyWorkspace(own, out);
  if (own && !exists(own->folder())) throw Error("{}: there is no such workspace.", own->folder().string());
  const StoredPolicies stored = storedPoliciesOf(study, workspace);
  claimFolder(study, identityWith(study, own, stored), out);
  if (!own) teachAll(study, workspace, job.part(0, kTaught));

  StudyResults results;
  results.title = study.title;
  results.demonstrations = readDemonstrations(workspace, {}, job.part(kTaught, kTaught));
  const StudyCache cache(out / "cache",
                         fmt::format("{} {} {} {}", study.definition, study.seed, fingerprintOf(stored),
                                     fingerprintOf(results.demonstrations)));
  results.settings = {{"Seed", std::to_string(study.seed)},
                      {"Demonstrations", describe(results.demonstrations)}};
  trainTeams(study, workspace, stored, cache, results, job.part(kTaught, kTrained));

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
    std::set<Seed> seeds;
    for (const ResultRow& row : done.rows) {
      if (row.searcher != Searcher::Teachers) seeds.insert(row.seed);
    }
    results.settings.emplace_back(
        experiment.name,
        fmt::format("{} of at most {} s, until {}; seeded by {}", counted(experiment.episodes, "trial"),
                    experiment.seconds, nameOf(experiment.until), fmt::join(seeds, ", ")));
    results.experiments.push_back(std::move(done));
  }
  results.claims = judge(study.claims, by_name);
  return results;
}

}  // namespace blindplug
