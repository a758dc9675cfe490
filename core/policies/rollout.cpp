#include "core/policies/rollout.h"

#include "core/base/error.h"

namespace blindplug {

Transitions rolloutOf(Episode& episode, const std::stop_token& stop) {
  // A search that is lost costs much time and says little more, so it is cut short, and valued as if this
  // much of it remained [m].
  constexpr double kLongest = 3.6;
  constexpr double kRemaining = 1.3;
  using State = Eigen::Vector<double, 10>;
  const Observation& now = episode.tracker().observation();
  const Outcome& outcome = episode.outcome();
  std::vector<State> states;
  do {
    throwIfCancelled(stop);
    if (outcome.search_path < kRolloutStep * states.size()) continue;
    states.emplace_back() << now.features.vector(), now.belief.mean,
        now.belief.covariance.diagonal().cwiseSqrt();
  } while (outcome.search_path < kLongest && episode.step());
  const Eigen::Index count = std::ssize(states);
  return oneEpisode(Eigen::MatrixXd::Map(states.front().data(), State::RowsAtCompileTime, count),
                    Eigen::MatrixXd(0, count),
                    outcome.found ? 1 : std::pow(kRolloutDiscount, kRemaining / kRolloutStep));
}

}  // namespace blindplug
