#include "core/learning/weights.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// Rank over count, in (0, 1].
Eigen::ArrayXd fractionalRanks(const Eigen::VectorXd& numbers) {
  const Eigen::Index n = numbers.size();
  std::vector<Eigen::Index> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Eigen::Index j) { return numbers(j); });
  Eigen::ArrayXd ranks(n);
  for (Eigen::Index first = 0, last = 0; first < n; first = last) {
    while (last < n && numbers(order[last]) == numbers(order[first])) ++last;
    for (Eigen::Index i = first; i < last; ++i) ranks(order[i]) = 0.5 * (first + 1 + last);
  }
  return ranks / n;
}

double upperMedian(Eigen::ArrayXd numbers) {
  std::nth_element(numbers.begin(), numbers.begin() + numbers.size() / 2, numbers.end());
  return numbers(numbers.size() / 2);
}

/// Distances from the median in standard deviations, estimated so that a few extremes do not set the scale.
Eigen::ArrayXd robustScores(const Eigen::VectorXd& numbers) {
  constexpr double kNormalMad = 0.6745;  // median absolute deviation of a standard normal
  const Eigen::ArrayXd offsets = numbers.array() - upperMedian(numbers);
  const double deviation = upperMedian(offsets.abs()) / kNormalMad;
  return offsets / (deviation > 0 ? deviation : offsets.abs().mean());
}

}  // namespace

Eigen::VectorXd advantages(const Transitions& transitions, const Eigen::VectorXd& values,
                           const AdvantageSettings& settings) {
  transitions.validate();
  if (values.size() != transitions.size()) {
    throw Error("There are {} transitions but {} values.", transitions.size(), values.size());
  }
  if (!(settings.lambda >= 0 && settings.lambda <= 1)) {
    throw Error("Lambda is {} but must be between 0 and 1.", settings.lambda);
  }
  Eigen::VectorXd result = transitions.backUp(values, settings.discount) - values;
  for (const EpisodeRange& episode : transitions.episodes) {
    for (Eigen::Index j = episode.end - 2; j >= episode.begin; --j) {
      result(j) += settings.discount * settings.lambda * result(j + 1);
    }
  }
  if (settings.relative && values.size() > 0 && values.maxCoeff() > 0) {
    constexpr double kLeastValue = 1e-4;  // of the largest; below it V is mostly the solver's error
    result.array() /= values.array().max(kLeastValue * values.maxCoeff());
  }
  return result;
}

Eigen::VectorXd sampleWeights(const Eigen::VectorXd& advantages, const WeightSettings& settings) {
  if (!advantages.allFinite())
    throw Error("Cannot weigh the samples: an advantage is infinite or not a number.");
  if (!(settings.rank_power > 0 && settings.temperature > 0)) {
    throw Error("The rank power is {} and the temperature {}, but both must be above 0.", settings.rank_power,
                settings.temperature);
  }
  if (advantages.size() == 0 || advantages.minCoeff() == advantages.maxCoeff()) {
    return Eigen::VectorXd::Ones(advantages.size());
  }
  if (settings.weighting == Weighting::Rank) return fractionalRanks(advantages).pow(settings.rank_power);
  if (settings.weighting == Weighting::MinMax) {
    return (advantages.array() - advantages.minCoeff()) / (advantages.maxCoeff() - advantages.minCoeff());
  }
  constexpr double kClip = 3;
  const Eigen::ArrayXd scores = robustScores(advantages).max(-kClip).min(kClip);
  return ((scores - scores.maxCoeff()) / settings.temperature).exp();
}

double effectiveSampleSize(const Eigen::VectorXd& weights) {
  const double squares = weights.squaredNorm();
  return squares > 0 ? weights.sum() * weights.sum() / squares : 0;
}

}  // namespace blindplug
