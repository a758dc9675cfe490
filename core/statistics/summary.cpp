#include "core/statistics/summary.h"

#include <functional>

namespace blindplug {

Summary summarize(const std::vector<Outcome>& outcomes) {
  const auto over = [&](auto measure) {
    std::vector<double> values;
    values.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes) values.push_back(std::invoke(measure, outcome));
    return boxPlotOf(values);
  };
  std::vector<double> entropies;
  for (const Outcome& outcome : outcomes) {
    if (outcome.connected) entropies.push_back(outcome.final_entropy);
  }
  return {static_cast<int>(outcomes.size()),
          over(&Outcome::found).mean,
          over(&Outcome::connected).mean,
          over(&Outcome::distanceToFind),
          over(&Outcome::distanceToConnect),
          over(&Outcome::duration),
          over(&Outcome::truth_in_belief).mean,
          entropies.empty() ? std::nullopt : std::optional(quantile(entropies, 0.5))};
}

}  // namespace blindplug
