#include "core/statistics/inference.h"

#include "core/base/random.h"
#include "tests/support/test.h"

namespace blindplug {

// The expected values are SciPy 1.10's.
TEST_CASE("intervals and tests agree with SciPy on fixed data", "[statistics]") {
  const std::vector<double> a{1.2, 0.9, 2.4, 6, 1.1, 1.7, 0.8, 1.3, 6, 2.2, 1.05, 1.45};
  const std::vector<double> b{1.5, 1.4, 2.2, 6, 1.9, 2.6, 0.7, 2.5, 3.3, 2.9, 1.4, 2.45, 1.2, 4};
  CHECK_THAT(estimateMean(a).interval->low, WithinRel(0.998473812516, 1e-9));
  CHECK_THAT(rankSumTest(a, b).p, WithinRel(0.172364083681, 1e-9));
  CHECK(rankSumTest(a, b).sign == -1);
  CHECK(estimateMedian(a).interval->low == 1.05);
  CHECK(estimateMedian(a).interval->high == 2.4);

  std::vector<double> successes(25, 1);
  successes[3] = successes[7] = 0;
  CHECK_THAT(estimateRate(successes).interval->low, WithinRel(0.750338910496, 1e-9));
  CHECK_THAT(estimateRate(successes).interval->high, WithinRel(0.977779598715, 1e-9));

  CHECK_THAT(signedRankTest(std::vector{-0.3, -0.5, 0.2, -0.8, -0.9, 0.1, -1.2, 2.7, -0.7, -0.35, -1.0}).p,
             WithinRel(0.1015625, 1e-9));
  const std::vector<double> discordant{1, 1, 0, 1, 1, -1, 1, 1, 0, 1, 1, 1, -1, 1, 1};
  CHECK_THAT(signedRankTest(discordant).p, WithinRel(0.0224609375, 1e-9));
}

TEST_CASE("with ties, the signed-rank test equals a count over all signs", "[statistics]") {
  Random random(GENERATE(range(1, 21)), Stream::Noise);
  constexpr unsigned kCount = 10;
  std::vector<double> differences(kCount);
  for (double& d : differences) d = std::ceil(random.uniform(0, 4)) * (random.uniform() < 0.3 ? -1 : 1);
  const auto balance = [&](unsigned flips) {
    double sum = 0;
    for (unsigned i = 0; i < kCount; ++i) {
      double rank = 0.5;
      for (const double other : differences) {
        rank += std::abs(other) < std::abs(differences[i]) ? 1 : 0;
        rank += std::abs(other) == std::abs(differences[i]) ? 0.5 : 0;
      }
      sum += std::copysign(rank, differences[i]) * ((flips >> i & 1U) != 0 ? -1 : 1);
    }
    return std::abs(sum);
  };
  double as_extreme = 0;
  for (unsigned flips = 0; flips < 1U << kCount; ++flips) as_extreme += balance(flips) >= balance(0) ? 1 : 0;
  CHECK_THAT(signedRankTest(differences).p, WithinAbs(as_extreme / (1U << kCount), 1e-12));
}

TEST_CASE("too few or equal values give no interval and no effect", "[statistics]") {
  CHECK_FALSE(estimateMean(std::vector{1.0}).interval);
  CHECK_FALSE(estimateMedian(std::vector<double>{1, 2, 3, 4, 5}).interval);
  CHECK(signedRankTest(std::vector<double>(9)).p == 1);
  CHECK(rankSumTest(std::vector<double>(4, 6), std::vector<double>(5, 6)).p == 1);
}

TEST_CASE("Holm's correction keeps the order of the chances", "[statistics]") {
  std::array<TestResult, 4> tests{{{0.04}, {0.005}, {0.03}, {0.6}}};
  correctByHolm(std::array{tests.data(), &tests[1], &tests[2], &tests[3]});
  const std::array expected{0.09, 0.02, 0.09, 0.6};
  for (std::size_t i = 0; i < tests.size(); ++i) CHECK_THAT(tests.at(i).p, WithinAbs(expected.at(i), 1e-12));
}

}  // namespace blindplug
