#pragma once

#include "core/study/results.h"
#include "sim/workflow/contender.h"
#include "sim/workflow/job.h"
#include "sim/workflow/trail.h"

namespace blindplug {

/// Every `count`-th episode, from the `number`-th on. Both count from 1.
struct Shard {
  int number = 1;
  int count = 1;
};

/// A series of trials that every policy is given alike: the same starts and the same noise.
struct TrialSeries {
  static constexpr int kMostEpisodes = 100'000;

  Scene scene;
  StartKind start = StartKind::Random;
  Until until = Until::Connected;
  int episodes = 150;
  Seed seed = 1;
  double seconds = Outcome::kTimeLimit;
  Shard shard = {};

  /// Episodes count from 0.
  Trial trial(int episode) const;
};

/// One policy as trained from each of several seeds, or just the one. They take the episodes in turn.
using Team = std::vector<Contender>;

/// Each round begins one place later, or a seed would always get the same columns of the grid of starts.
inline const Contender& playerOf(const Team& team, int episode) {
  return team.at((episode + episode / team.size()) % team.size());
}

/// A team of one for each policy, once. Throws Error.
std::vector<Team> loadTeams(const Workspace& workspace, const std::vector<PolicyChoice>& policies);

struct Comparison {
  static constexpr int kTrailsKept = 300;

  ResultRows rows;            ///< by policy, then by episode
  std::vector<Trail> trails;  ///< for each row; empty after a policy's first kTrailsKept
  /// For the user: why programs failed episodes, once for each program and cause. Their rows are kept.
  std::vector<std::string> failures = {};
};

Comparison compare(const std::vector<Team>& teams, const TrialSeries& series, const Job& job);

/// Where the plug is in W, if this frame has the force of a contact.
std::optional<Vec3> contactIn(const Frame& frame, const Scene& scene);

/// Writes the policies' rows under a new name in the workspace's `results/`, and returns its path.
std::filesystem::path saveResults(const Workspace& workspace, ResultRows rows);

}  // namespace blindplug
