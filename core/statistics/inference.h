#pragma once

// Confidence intervals, all at 95 %, and two-sided tests. Each names its twin in SciPy.

#include <optional>
#include <span>
#include <vector>

namespace blindplug {

constexpr double kSignificance = 0.05;

struct Interval {
  double low = 0;
  double high = 0;
};

struct Estimate {
  double value = 0;
  std::optional<Interval> interval;  ///< none if there are too few values for one
};

// `values` is not empty.

/// Of values that are 0 or 1, with Wilson's interval: binomtest().proportion_ci(method="wilson").
Estimate estimateRate(std::span<const double> values);
/// Of paired differences of successes, from −1 to 1, with Bonett and Price's interval. Unlike Student's it
/// keeps a width when no pair disagrees.
Estimate estimateRateDifference(std::span<const double> values);
/// With Student's interval: ttest_1samp().confidence_interval().
Estimate estimateMean(std::span<const double> values);
/// Between two order statistics, which assumes nothing of the distribution:
/// quantile_test().confidence_interval().
Estimate estimateQuantile(std::span<const double> values, double fraction);
inline Estimate estimateMedian(std::span<const double> values) {
  return estimateQuantile(values, 0.5);
}

struct TestResult {
  double p = 1;
  int sign = 0;  ///< of the effect: −1 if the differences tend to be negative, or the first sample smaller
};

/// Wilcoxon's signed-rank test, without the differences that are zero: wilcoxon(). It is exact for up to 50
/// differences, also with ties, and whenever all have one size; for successes it is thus McNemar's exact
/// test. Otherwise it is the normal approximation.
TestResult signedRankTest(std::span<const double> differences);

/// Mann and Whitney's test of unpaired samples: mannwhitneyu(method="asymptotic").
TestResult rankSumTest(std::span<const double> first, std::span<const double> second);

/// Holm's correction, in place: the chance that any true null hypothesis ends below α is at most α.
void correctByHolm(std::span<TestResult* const> family);

}  // namespace blindplug
