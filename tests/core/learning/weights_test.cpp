#include "core/learning/weights.h"

#include "tests/support/test.h"

namespace blindplug {
namespace {

TEST_CASE("the advantage runs from the TD error to the whole return less the value", "[learning]") {
  const Transitions walks{Eigen::MatrixXd::Zero(1, 5), Eigen::MatrixXd::Zero(1, 5), {{0, 3, 8}, {3, 5, 0}}};
  const Eigen::VectorXd values{{1, 4, 2, 2, 6}};
  CHECK(advantages(walks, values, {.discount = 0.5}) == Eigen::VectorXd{{1, -3, 6, 1, -6}});
  CHECK(advantages(walks, values, {.discount = 0.5, .lambda = 1}) ==
        Eigen::VectorXd{{2, 4, 8, 0, 0}} - values);
  CHECK(advantages(walks, values, {.discount = 0.5, .relative = true}) ==
        Eigen::VectorXd{{1, -0.75, 3, 0.5, -1}});
  CHECK(advantages(walks, Eigen::VectorXd{{1, 0, 2, 0, 0}}, {.relative = true}).allFinite());
}

TEST_CASE("tied advantages share a rank", "[learning]") {
  const Eigen::VectorXd numbers{{7, -1, 7, 100}};
  const Eigen::VectorXd ranks = Eigen::VectorXd{{2.5, 1, 2.5, 4}} / 4;
  CHECK(sampleWeights(numbers) == ranks);
  CHECK(sampleWeights(numbers, {.rank_power = 2}).isApprox(ranks.cwiseAbs2()));
}

TEST_CASE("every weighting keeps the order and stays within 0 and 1", "[learning]") {
  const WeightSettings settings{
      fromName<Weighting>(GENERATE("rank", "minmax", "exp")).value_or(Weighting::Rank)};
  for (const Eigen::VectorXd& rising :
       {Eigen::VectorXd{{-1e9, -1, 0, 2, 1e9}}, Eigen::VectorXd{{0, 0, 0, 0, 1}}, Eigen::VectorXd{{3, 3}}}) {
    const Eigen::VectorXd weights = sampleWeights(rising, settings);
    CHECK(std::is_sorted(weights.begin(), weights.end()));
    CHECK((weights.array() >= 0).all());
    CHECK(weights.maxCoeff() == 1);
  }
  CHECK_THROWS_AS(sampleWeights(Eigen::Vector2d(0, std::nan("")), settings), Error);
}

TEST_CASE("two extreme errors flatten min-max weights but not ranks", "[learning]") {
  Eigen::VectorXd errors = Eigen::VectorXd::LinSpaced(1000, -1, 1);
  errors(0) = -100;
  errors(999) = 100;
  CHECK(effectiveSampleSize(sampleWeights(errors, {Weighting::MinMax})) > 990);
  CHECK_THAT(effectiveSampleSize(sampleWeights(errors)), WithinAbs(750, 1));  // (1/2)² / (1/3) of them
}

}  // namespace
}  // namespace blindplug
