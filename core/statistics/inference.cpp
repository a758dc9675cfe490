#include "core/statistics/inference.h"

#include <Eigen/Core>
#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <numeric>

#include "core/statistics/box_plot.h"

namespace blindplug {
namespace {

using Numbers = Eigen::Map<const Eigen::ArrayXd>;

int signOf(double value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// From 1, with equal values sharing their mean rank.
Eigen::ArrayXd ranksOf(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  return Numbers(values.data(), std::ssize(values)).unaryExpr([&](double value) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    return static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2;
  });
}

double beyond(double z) {
  return std::min(1.0, 2 * boost::math::cdf(boost::math::normal(), -z));
}

/// The chance that fair coins pick ranks that sum to at most `sum`.
double chanceOfRankSum(const Eigen::ArrayXd& ranks, double sum) {
  std::vector<double> chances(std::lround(2 * sum) + 1);  // by half ranks
  chances[0] = 1;
  for (const double rank : ranks) {
    const auto step = static_cast<std::size_t>(std::lround(2 * rank));
    for (std::size_t i = chances.size(); i-- > 0;)
      chances[i] = (chances[i] + (i >= step ? chances[i - step] : 0)) / 2;
  }
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

}  // namespace

Estimate estimateRate(std::span<const double> values) {
  const double n = std::ssize(values);
  const double rate = std::accumulate(values.begin(), values.end(), 0.0) / n;
  const double z = boost::math::quantile(boost::math::normal(), 1 - kSignificance / 2);
  const double middle = (n * rate + z * z / 2) / (n + z * z);
  const double half = z * std::sqrt(n * rate * (1 - rate) + z * z / 4) / (n + z * z);
  return {rate, Interval{std::max(0.0, middle - half), std::min(1.0, middle + half)}};
}

Estimate estimateRateDifference(std::span<const double> values) {
  const Numbers x(values.data(), std::ssize(values));
  const auto n = static_cast<double>(x.size() + 2);  // with one more pair that disagrees each way
  const double middle = x.sum() / n;
  const double half = boost::math::quantile(boost::math::normal(), 1 - kSignificance / 2) *
                      std::sqrt(((x.square().sum() + 2) / n - middle * middle) / n);
  return {x.mean(), Interval{std::max(-1.0, middle - half), std::min(1.0, middle + half)}};
}

Estimate estimateMean(std::span<const double> values) {
  const Numbers x(values.data(), std::ssize(values));
  const double n = x.size();
  if (n < 2) return {x.mean(), std::nullopt};
  const double half = boost::math::quantile(boost::math::students_t(n - 1), 1 - kSignificance / 2) *
                      std::sqrt((x - x.mean()).square().sum() / (n - 1) / n);
  return {x.mean(), Interval{x.mean() - half, x.mean() + half}};
}

Estimate estimateQuantile(std::span<const double> values, double fraction) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  // Counted from the end that has `share` of the distribution between it and the true quantile.
  const auto rank_of_bound = [&](double share) {
    const boost::math::binomial outside(std::ssize(sorted), share);
    std::size_t rank = 0;
    while (boost::math::cdf(outside, rank) <= kSignificance / 2) ++rank;
    return rank;
  };
  const std::size_t low = rank_of_bound(fraction);
  const std::size_t high = rank_of_bound(1 - fraction);
  if (low == 0 || high == 0) return {quantile(sorted, fraction), std::nullopt};
  return {quantile(sorted, fraction), Interval{sorted[low - 1], sorted[sorted.size() - high]}};
}

TestResult signedRankTest(std::span<const double> differences) {
  constexpr int kMostExact = 50;
  std::vector<double> sizes;
  std::vector<double> signs;
  for (const double difference : differences) {
    if (difference == 0) continue;
    sizes.push_back(std::abs(difference));
    signs.push_back(signOf(difference));
  }
  if (sizes.empty()) return {};
  const Eigen::ArrayXd ranks = ranksOf(sizes);
  const double balance = (ranks * Numbers(signs.data(), ranks.size())).sum();
  const double lesser_sum = (ranks.sum() - std::abs(balance)) / 2;
  if (ranks.minCoeff() == ranks.maxCoeff()) {
    const boost::math::binomial coins(ranks.size(), 0.5);
    return {std::min(1.0, 2 * boost::math::cdf(coins, std::round(lesser_sum / ranks[0]))), signOf(balance)};
  }
  if (ranks.size() <= kMostExact)
    return {std::min(1.0, 2 * chanceOfRankSum(ranks, lesser_sum)), signOf(balance)};
  return {beyond(std::abs(balance) / std::sqrt(ranks.square().sum())), signOf(balance)};
}

TestResult rankSumTest(std::span<const double> first, std::span<const double> second) {
  constexpr double kContinuity = 0.5;
  std::vector<double> both(first.begin(), first.end());
  both.insert(both.end(), second.begin(), second.end());
  const double n = std::ssize(both);
  const Eigen::ArrayXd centred = ranksOf(both) - (n + 1) / 2;
  const double excess = centred.head(std::ssize(first)).sum();
  if (excess == 0) return {};
  const double variance = centred.square().sum() * std::ssize(first) * std::ssize(second) / (n * (n - 1));
  return {beyond((std::abs(excess) - kContinuity) / std::sqrt(variance)), signOf(excess)};
}

void correctByHolm(std::span<TestResult* const> family) {
  std::vector<TestResult*> rising(family.begin(), family.end());
  std::ranges::sort(rising, {}, &TestResult::p);
  double remaining = std::ssize(rising);
  double largest = 0;
  for (TestResult* test : rising) test->p = largest = std::clamp(test->p * remaining--, largest, 1.0);
}

}  // namespace blindplug
