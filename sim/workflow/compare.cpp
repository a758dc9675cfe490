#include "sim/workflow/compare.h"

#include <fstream>

#include "core/base/error.h"
#include "core/base/table.h"
#include "sim/bullet_holder.h"

namespace blindplug {

Trial TrialSeries::trial(int episode) const {
  const Seed own = Random(seed, Stream::Trial, episode).seed();
  return {scene, makeStart(scene, start, episode, own), own, until};
}

Comparison compare(const Workspace& workspace, const std::vector<std::string>& policies,
                   const TrialSeries& series, const Job& job) {
  if (policies.empty()) throw Error("Choose at least one policy to run.");
  std::vector<Contender> contenders;
  Comparison comparison{series, {}};
  for (const std::string& name : policies) {
    Contender contender = loadContender(workspace, name);
    if (std::ranges::count(contenders, contender.name, &Contender::name) > 0) continue;
    comparison.policies.push_back(
        {contender.name, contender.method, std::vector<Outcome>(series.episodes),
         std::vector<Trail>(std::min(series.episodes, PolicyResults::kTrailsKept))});
    contenders.push_back(std::move(contender));
  }

  const auto count = static_cast<int>(contenders.size());
  runAll(job, "Running the policies", count * series.episodes, [&](int run) {
    const int number = run / count;
    PolicyResults& results = comparison.policies[run % count];
    const Trial trial = series.trial(number);
    Episode episode = simulate(trial, contenders[run % count].make_agent(trial.scene, trial.seed));
    do {
      throwIfCancelled(job.stop);
      if (number < PolicyResults::kTrailsKept) results.trails[number].extend(episode.frame().truth.position);
    } while (episode.step());
    results.outcomes[number] = episode.outcome();
  });
  return comparison;
}

std::string toCsv(const Comparison& comparison) {
  const TrialSeries& series = comparison.series;
  std::string csv =
      "policy,scene,start,seed,episode,start_x,start_y,start_z,found,distance_to_find_m,connected,distance_"
      "to_connect_m,"
      "duration_s,peak_force_n,final_entropy,truth_in_belief\n";
  for (const PolicyResults& policy : comparison.policies) {
    for (int episode = 0; episode < series.episodes; ++episode) {
      const Outcome& outcome = policy.outcomes[episode];
      const Vec3 start = series.scene.toWall(series.trial(episode).start.position);
      const std::string connection =
          series.until == Until::Found
              ? ","
              : fmt::format("{:d},{:.4f}", outcome.connected, outcome.distanceToConnect());
      csv += fmt::format("{},{},{},{},{},{:.4f},{:.4f},{:.4f},{:d},{:.4f},{},{:.2f},{:.2f},{:.3f},{:.4f}\n",
                         csvText(policy.name), csvText(series.scene.name), nameOf(series.start), series.seed,
                         episode + 1, start.x(), start.y(), start.z(), outcome.found,
                         outcome.distanceToFind(), connection, outcome.duration, outcome.peak_force,
                         outcome.final_entropy, outcome.truth_in_belief);
    }
  }
  return csv;
}

void checkResultsPath(const std::filesystem::path& path) {
  checkReplaceable(path);
  std::string first_line;
  if (std::getline(std::ifstream(path), first_line) &&
      first_line.find("distance_to_find_m") == std::string::npos) {
    throw Error("{}: exists and does not hold results, so it is not replaced. Choose another name.",
                path.string());
  }
}

std::filesystem::path saveComparison(const Workspace& workspace, const Comparison& comparison) {
  std::filesystem::path path = workspace.resultsFolder() / (uniqueName() + ".csv");
  createFolder(path.parent_path());
  replaceFile(path, toCsv(comparison));
  return path;
}

}  // namespace blindplug
