#include "sim/workflow/compare.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/scene/clearance.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/failure_tally.h"

namespace blindplug {
namespace {

ResultRow runOne(const Team& team, const TrialSeries& series, int number, Trail* trail, FailureTally& tally,
                 const std::stop_token& stop) {
  const Contender& player = playerOf(team, number);
  const Trial trial = series.trial(number);
  Episode episode = simulate(trial, player.make_agent(trial.scene, trial.seed, stop));
  std::optional<Vec3> first_contact;
  if (tally.admitsAnother()) {
    do {
      throwIfCancelled(stop);
      if (trail != nullptr) trail->extend(episode.frame().truth.position);
      if (!first_contact) first_contact = contactIn(episode.frame(), trial.scene);
    } while (episode.step());
    tally.add(number + 1, episode.failure());
  }
  return {player.name,
          player.searcher,
          {series.scene.name, series.start},
          series.seed,
          number + 1,
          series.until,
          series.scene.toWall(trial.start.position),
          episode.outcome(),
          first_contact,
          player.training_seed,
          straightLineToSocket(trial.scene, trial.start.position)};
}

}  // namespace

Trial TrialSeries::trial(int episode) const {
  const Seed own = Random(seed, Stream::Trial, episode).seed();
  return {.scene = scene,
          .start = makeStart(scene, start, episode, own),
          .seed = own,
          .until = until,
          .seconds = seconds};
}

Comparison compare(const std::vector<Team>& teams, const TrialSeries& series, const Job& job) {
  const int first = series.shard.number;
  const int stride = series.shard.count;
  const int each = (series.episodes - first + stride) / stride;
  const auto count = static_cast<int>(teams.size());
  Comparison comparison{ResultRows(teams.size() * each), std::vector<Trail>(teams.size() * each)};
  std::vector<FailureTally> tallies(teams.size());
  const auto play = [&](int run) {
    const int turn = run / count;
    const int row = run % count * each + turn;
    comparison.rows[row] = runOne(teams[run % count], series, first - 1 + turn * stride,
                                  turn < Comparison::kTrailsKept ? &comparison.trails[row] : nullptr,
                                  tallies[run % count], job.stop);
  };
  // Only a user's program can stall, so only its opening episodes are waited for.
  std::vector<int> opening;
  std::vector<int> rest;
  for (int run = 0; run < count * each; ++run) {
    const bool is_program = teams[run % count].front().searcher == Searcher::External;
    (is_program && run / count < FailureTally::kOpeningEpisodes ? opening : rest).push_back(run);
  }
  const auto play_all = [&](const std::vector<int>& runs, const Job& part) {
    runAll(part, "Running the policies", static_cast<int>(runs.size()), [&](int i) { play(runs[i]); });
  };
  const double opened = static_cast<double>(opening.size()) / std::max(1, count * each);
  if (!opening.empty()) play_all(opening, job.part(0, opened));
  play_all(rest, job.part(opened, 1));
  for (std::size_t i = 0; i < teams.size(); ++i)
    std::ranges::move(tallies[i].messages(teams[i].front().name), std::back_inserter(comparison.failures));
  return comparison;
}

std::vector<Team> loadTeams(const Workspace& workspace, const std::vector<PolicyChoice>& policies) {
  if (policies.empty()) throw Error("Choose at least one policy to run.");
  std::vector<Team> teams;
  for (const PolicyChoice& choice : policies) {
    Contender contender = loadContender(workspace, choice);
    if (std::ranges::none_of(teams, [&](const Team& team) { return team.front().name == contender.name; }))
      teams.push_back({std::move(contender)});
  }
  return teams;
}

std::optional<Vec3> contactIn(const Frame& frame, const Scene& scene) {
  constexpr double kAboveNoise = 2;  // [N]
  if (frame.sample.wrench.force.norm() < kAboveNoise) return std::nullopt;
  return scene.toWall(frame.truth.position);
}

std::filesystem::path saveResults(const Workspace& workspace, ResultRows rows) {
  std::erase_if(rows, [](const ResultRow& row) { return row.searcher == Searcher::Teachers; });
  std::filesystem::path path = workspace.resultsFolder() / (uniqueName() + ".csv");
  createFolder(path.parent_path());
  replaceFile(path, toCsv(rows));
  return path;
}

}  // namespace blindplug
