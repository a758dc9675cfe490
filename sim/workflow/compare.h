#pragma once

#include "core/statistics/summary.h"
#include "sim/workflow/contender.h"
#include "sim/workflow/job.h"
#include "sim/workflow/trail.h"

namespace blindplug {

/// A series of trials that every policy is given alike: the same starts and the same noise.
struct TrialSeries {
  static constexpr int kMostEpisodes = 100'000;

  Scene scene;
  StartKind start = StartKind::Random;
  Until until = Until::Connected;
  int episodes = 150;
  Seed seed = 1;

  /// Episodes count from 0.
  Trial trial(int episode) const;
};

struct PolicyResults {
  std::string name;
  std::optional<Method> method;   ///< none for Greedy
  std::vector<Outcome> outcomes;  ///< by episode
  std::vector<Trail> trails;      ///< of the first kTrailsKept episodes

  static constexpr int kTrailsKept = 300;
};

struct Comparison {
  TrialSeries series;
  std::vector<PolicyResults> policies;
};

Comparison compare(const Workspace& workspace, const std::vector<std::string>& policies,
                   const TrialSeries& series, const Job& job);

/// A header, then a row for each episode of each policy.
std::string toCsv(const Comparison& comparison);

/// Throws Error unless results can be written there, replacing nothing but other results.
void checkResultsPath(const std::filesystem::path& path);

/// Writes the CSV under a new name in the workspace's `results/`, and returns its path.
std::filesystem::path saveComparison(const Workspace& workspace, const Comparison& comparison);

}  // namespace blindplug
