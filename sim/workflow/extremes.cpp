#include "sim/workflow/extremes.h"

#include "core/base/error.h"
#include "sim/workflow/experience_cache.h"

namespace blindplug {
namespace {

double meanValue(const Transitions& steps, const ValueFunction& value) {
  double sum = 0;
  for (const auto& state : steps.states.colwise()) sum += value(state);
  return sum / static_cast<double>(steps.size());
}

}  // namespace

Extremes findExtremes(const Workspace& workspace, const std::vector<Demonstration>& demonstrations,
                      const ValueFunction& value, const Job& job) {
  std::vector<double> means(demonstrations.size());
  std::vector<std::string> problems(demonstrations.size());
  runAll(job, "Ranking the demonstrations", static_cast<int>(means.size()), [&](int i) {
    try {
      means[i] = meanValue(cachedExperience(workspace, demonstrations[i], job.stop).search, value);
    } catch (const Error& error) {
      problems[i] = error.what();
    }
  });

  std::vector<std::size_t> rising;
  for (std::size_t i = 0; i < means.size(); ++i) {
    if (problems[i].empty()) {
      rising.push_back(i);
    } else {
      job.warn(problems[i]);
    }
  }
  std::ranges::stable_sort(rising, {}, [&means](std::size_t i) { return means[i]; });

  const auto entry = [&](std::size_t i) {
    return Extremes::Entry{demonstrations[i].id, means[i], trailOf(workspace, demonstrations[i])};
  };
  Extremes extremes;
  for (std::size_t rank = 0; rank < std::min(Extremes::kEach, rising.size() / 2); ++rank) {
    extremes.best.push_back(entry(rising[rising.size() - 1 - rank]));
    extremes.worst.push_back(entry(rising[rank]));
  }
  return extremes;
}

}  // namespace blindplug
