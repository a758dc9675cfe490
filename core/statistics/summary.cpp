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
  std::vector<double> in_belief;
  for (const Outcome& outcome : outcomes) {
    if (outcome.samples() > 0) in_belief.push_back(outcome.truth_in_belief);
    if (outcome.connected) entropies.push_back(outcome.final_entropy);
  }
  return {static_cast<int>(outcomes.size()),
          over(&Outcome::found).mean,
          over(&Outcome::connected).mean,
          over(&Outcome::distanceToFind),
          over(&Outcome::distanceToConnect),
          over(&Outcome::duration),
          in_belief.empty() ? std::nullopt : std::optional(boxPlotOf(in_belief).mean),
          entropies.empty() ? std::nullopt : std::optional(quantile(entropies, 0.5))};
}

}  // namespace blindplug
