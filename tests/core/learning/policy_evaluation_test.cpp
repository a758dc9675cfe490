#include "core/learning/policy_evaluation.h"

#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

/// A walk along y = `lane`, one unit a step.
Transitions straightWalk(Eigen::Index steps, double lane, double reward) {
  Eigen::MatrixXd states = Eigen::MatrixXd::Constant(2, steps, lane);
  states.row(0).setLinSpaced(0, steps - 1.0);
  return oneEpisode(states, Eigen::MatrixXd::Ones(1, steps), reward);
}

/// Noisy walks that cross each other on their way to the origin. Every fourth fails.
Transitions tangledWalks(int episodes) {
  constexpr Eigen::Index kSteps = 60;
  Random random(1, Stream::Trial);
  std::vector<Transitions> parts;
  for (int episode = 0; episode < episodes; ++episode) {
    Eigen::MatrixXd states = normalMatrix(2, kSteps, random);
    for (Eigen::Index j = 1; j < kSteps; ++j) states.col(j) = 0.95 * states.col(j - 1) + 0.05 * states.col(j);
    parts.push_back(oneEpisode(states, Eigen::MatrixXd::Ones(1, kSteps), episode % 4 == 3 ? 0 : 100));
  }
  return concatenate(parts);
}

/// The regression as a dense matrix, from all pairs of states.
Eigen::MatrixXd slowRegression(const Eigen::MatrixXd& states, const Kernel& kernel) {
  Eigen::MatrixXd matrix(states.cols(), states.cols());
  for (Eigen::Index j = 0; j < states.cols(); ++j) {
    const Eigen::MatrixXd offsets =
        kernel.widths.cwiseInverse().asDiagonal() * (states.colwise() - states.col(j));
    const Eigen::ArrayXd squares = offsets.colwise().squaredNorm();
    Eigen::ArrayXd sorted = squares;
    std::sort(sorted.begin(), sorted.end());
    matrix.row(j) = (squares <= sorted(kernel.neighbours - 1)).select((-0.5 * squares).exp(), 0);
    matrix.row(j) /= matrix.row(j).sum();
  }
  return matrix;
}

TEST_CASE("on separate paths the value is the discounted reward, and zero on a failure", "[learning]") {
  const Transitions walks =
      concatenate({straightWalk(500, 0, 100), straightWalk(0, 5, 100), straightWalk(50, 10, 0)});
  const Evaluation result = evaluatePolicy(walks, {.kernel = {Eigen::Vector2d(0.01, 0.01)}});
  CHECK(result.converged);
  Eigen::VectorXd exact = Eigen::VectorXd::Zero(550);
  for (int j = 0; j < 500; ++j) exact(j) = 100 * std::pow(0.99, 499 - j);
  CHECK((result.values - exact).lpNorm<Eigen::Infinity>() < 1e-9);
  CHECK_THAT(result.function(Eigen::Vector2d(499, -1000)), WithinAbs(100, 1e-9));  // the nearest state's
}

TEST_CASE("the accelerated solver reaches the fixed point of plain sweeps", "[learning]") {
  const Transitions walks = tangledWalks(8);
  const EvaluationSettings settings{.kernel = {Eigen::Vector2d(0.1, 0.2), 20}, .tolerance = 1e-9};
  const Eigen::MatrixXd regression = slowRegression(walks.states, settings.kernel);
  Eigen::VectorXd plain = Eigen::VectorXd::Zero(walks.size());
  for (int sweep = 0; sweep < 2000; ++sweep) {  // 0.99^2000 is 2e-9
    Eigen::VectorXd targets(walks.size());
    for (const auto& [begin, end, reward] : walks.episodes) {
      for (Eigen::Index j = begin; j < end; ++j) targets(j) = j + 1 < end ? 0.99 * plain(j + 1) : reward;
    }
    plain = regression * targets;
  }

  const Evaluation result = evaluatePolicy(walks, settings);
  CHECK(result.converged);
  CHECK(result.iterations < 200);
  CHECK((result.values - plain).lpNorm<Eigen::Infinity>() < 1e-5);  // tolerance × reward / (1 − γ)
  CHECK_THAT(result.function(walks.states.col(77)), WithinAbs(plain(77), 1e-5));
}

TEST_CASE("values are the same on one thread or eight", "[learning]") {
  const Transitions walks = tangledWalks(60);
  const auto values = [&] { return evaluatePolicy(walks, {.kernel = {Eigen::Vector2d(0.1, 0.1)}}).values; };
  CHECK(onThreads(1, values) == onThreads(8, values));
}

TEST_CASE("a thinned value function is small and close to the full one", "[learning]") {
  const Transitions walks = tangledWalks(100);
  const Evaluation full = evaluatePolicy(walks, {.kernel = {Eigen::Vector2d(0.1, 0.1)}});
  const ValueFunction thin = full.function.thinned(500);
  CHECK(thin.points().cols() == 500);
  double error = 0;
  for (Eigen::Index j = 0; j < walks.size(); ++j)
    error += std::abs(thin(walks.states.col(j)) - full.values(j));
  const double variation = (full.values.array() - full.values.mean()).abs().sum();
  CHECK(error < variation / 2);
}

TEST_CASE("identical states share one value", "[learning]") {
  const Transitions still = oneEpisode(Eigen::MatrixXd::Zero(2, 10), Eigen::MatrixXd::Ones(1, 10), 1);
  const Evaluation result = evaluatePolicy(still, {.kernel = {Eigen::Vector2d(1, 1)}});
  for (const double value : result.values)
    CHECK_THAT(value, WithinAbs(1 / (10 - 9 * 0.99), 1e-4));  // V = (1 + 9 γ V) / 10
}

TEST_CASE("policy evaluation reports its residual and can be cut short or cancelled", "[learning]") {
  const Transitions walks = tangledWalks(8);
  const Kernel kernel{Eigen::Vector2d(0.1, 0.1)};
  double reported = 0;
  const Evaluation result = evaluatePolicy(walks, {.kernel = kernel, .max_iterations = 3},
                                           [&](int /*iteration*/, double residual) { reported = residual; });
  CHECK_FALSE(result.converged);
  CHECK(result.residual == reported);

  std::stop_source source;
  source.request_stop();
  CHECK_THROWS_AS(evaluatePolicy(walks, {kernel}, {}, source.get_token()), Cancelled);
}

TEST_CASE("policy evaluation refuses input that has no answer, and says why", "[learning]") {
  const Kernel kernel{Eigen::Vector2d(1, 1)};
  Transitions walk = straightWalk(5, 0, 1);
  CHECK_THROWS_WITH(evaluatePolicy(concatenate({straightWalk(5, 0, 0), straightWalk(5, 1, 0)}), {kernel}),
                    ContainsSubstring("none of the 2 selected demonstrations reaches the socket"));
  CHECK_THROWS_WITH(evaluatePolicy(walk, {.kernel = kernel, .discount = 1}),
                    ContainsSubstring("discount is 1"));
  CHECK_THROWS_WITH(evaluatePolicy(walk, {.kernel = {Eigen::Vector2d(1, 0)}}),
                    ContainsSubstring("positive width"));
  CHECK_THROWS_WITH(evaluatePolicy(walk, {kernel}).function(Eigen::Vector2d(0, std::nan(""))),
                    ContainsSubstring("not a number"));
  walk.episodes[0].end = 4;
  CHECK_THROWS_WITH(evaluatePolicy(walk, {kernel}), ContainsSubstring("cover 4 transitions but there are 5"));
}

}  // namespace
}  // namespace blindplug
