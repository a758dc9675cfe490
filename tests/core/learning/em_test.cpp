#include "core/learning/em.h"

#include <hwy/targets.h>

#include "core/learning/bic.h"
#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

/// One iteration of Q-EM as Figure 6 writes it.
Gmm slowQemStep(Gmm model, const Eigen::MatrixXd& x, const Eigen::VectorXd& q) {
  Eigen::MatrixXd shares(x.cols(), model.size());
  for (Eigen::Index j = 0; j < x.cols(); ++j) {
    for (Eigen::Index k = 0; k < model.size(); ++k) shares(j, k) = density(model.components[k], x.col(j));
    shares.row(j) *= q(j) / shares.row(j).sum();
  }
  for (Eigen::Index k = 0; k < model.size(); ++k) {
    const double mass = shares.col(k).sum();
    const Eigen::VectorXd mean = x * shares.col(k) / mass;
    const Eigen::MatrixXd centred = x.colwise() - mean;
    model.components[k] = {mass / q.sum(), mean,
                           centred * shares.col(k).asDiagonal() * centred.transpose() / mass};
  }
  return model;
}

double slowLogLikelihood(const Gmm& model, const Eigen::MatrixXd& x, const Eigen::VectorXd& q) {
  double sum = 0;
  for (Eigen::Index j = 0; j < x.cols(); ++j) {
    double p = 0;
    for (const Gaussian& gaussian : model.components) p += density(gaussian, x.col(j));
    sum += q(j) * std::log(p);
  }
  return sum / q.sum();
}

void checkSound(const EmResult& fit) {
  CHECK(std::isfinite(fit.log_likelihood));
  double total = 0;
  for (const Gaussian& gaussian : fit.model.components) {
    CHECK(gaussian.weight > 0);
    CHECK(gaussian.mean.allFinite());
    CHECK(isPositiveDefinite(gaussian.covariance));
    total += gaussian.weight;
  }
  CHECK_THAT(total, WithinAbs(1, 1e-9));
}

Eigen::MatrixXd blobs(int components, Eigen::Index count, double spread = 2) {
  Random random(1, Stream::Trial);
  return drawSamples(randomGmm(components, 3, spread, random), count, random);
}

TEST_CASE("Q-EM matches the paper's formulas on every instruction set", "[learning]") {
  const Eigen::Index d = GENERATE(1, 2, 7, 9);
  Random random(2, Stream::Trial);
  const Eigen::MatrixXd samples =
      drawSamples(randomGmm(5, d, 1, random), 1001, random);  // a ragged last tile
  const Eigen::VectorXd weights = normalMatrix(samples.cols(), 1, random).cwiseMax(0);
  const Gmm start = randomGmm(5, d, 0.5, random);
  const Gmm slow = slowQemStep(slowQemStep(start, samples, weights), samples, weights);
  const double log_likelihood = slowLogLikelihood(slow, samples, weights);

  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    CAPTURE(d, hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    const EmResult fit = fitWeightedGmm(
        samples, weights, {.start = start, .max_iterations = 2, .tolerance = 0, .covariance_floor = 1e-9});
    hwy::SetSupportedTargetsForTest(0);
    // Responsibilities below 1e-7 are ignored.
    CHECK(difference(fit.model, slow) < 1e-5);
    CHECK_THAT(fit.log_likelihood, WithinAbs(log_likelihood, 1e-6));
  }
}

TEST_CASE("Q-EM with equal weights is ordinary EM", "[learning]") {
  const Eigen::MatrixXd samples = blobs(4, 500);
  const Eigen::VectorXd weights = Eigen::VectorXd::Constant(500, 0.3);
  CHECK(difference(fitWeightedGmm(samples, weights, {.components = 4}).model,
                   fitGmm(samples, {.components = 4}).model) == 0);
}

TEST_CASE("a sample of zero weight has no effect, however wild", "[learning]") {
  Eigen::MatrixXd samples = blobs(4, 500);
  Eigen::VectorXd weights = Eigen::VectorXd::Ones(500);
  samples.rightCols(100) *= 1e200;
  weights.tail(100).setZero();
  CHECK(difference(fitWeightedGmm(samples, weights, {.components = 4}).model,
                   fitGmm(samples.leftCols(400), {.components = 4}).model) == 0);
}

TEST_CASE("a seed gives the same mixture on one thread or eight", "[learning]") {
  const Eigen::MatrixXd samples = blobs(6, 40'000);
  const auto fit = [&] { return fitGmm(samples, {.components = 9, .max_iterations = 5}); };
  const EmResult one = onThreads(1, fit);
  const EmResult eight = onThreads(8, fit);
  CHECK(one.log_likelihood == eight.log_likelihood);
  CHECK(difference(one.model, eight.model) == 0);
}

TEST_CASE("EM resolves half a millimetre in data that spans a metre, far from the origin", "[learning]") {
  Random random(3, Stream::Trial);
  const Eigen::Matrix3d identity = Eigen::Matrix3d::Identity();
  const Gmm truth{{{0.5, Eigen::Vector3d(100, 0, 0), 0.1 * 0.1 * identity},
                   {0.5, Eigen::Vector3d(100.5, 0.5, 0.5), 0.0005 * 0.0005 * identity}}};
  const EmResult fit = fitGmm(drawSamples(truth, 8000, random), {.components = 2, .covariance_floor = 1e-8});
  const Gaussian narrow =
      std::ranges::max(fit.model.components, {}, [](const Gaussian& g) { return g.mean.y(); });
  CHECK(fit.converged);
  CHECK((narrow.mean - truth.components[1].mean).norm() < 5e-5);
  for (const double variance : narrow.covariance.diagonal()) {
    CHECK_THAT(std::sqrt(variance), WithinRel(0.0005, 0.05));  // four standard errors
  }
}

TEST_CASE("smoothing adds its square to each dimension's variance, in the data's units", "[learning]") {
  const Eigen::MatrixXd samples = blobs(2, 500);
  const Eigen::VectorXd widths = Eigen::VectorXd::LinSpaced(samples.rows(), 0, 3);
  const auto covariance = [&](const Eigen::VectorXd& smoothing) {
    return fitGmm(samples, {.components = 1, .smoothing = smoothing}).model.components[0].covariance;
  };
  CHECK(
      (covariance(widths) - covariance({})).isApprox(Eigen::MatrixXd(widths.cwiseAbs2().asDiagonal()), 1e-9));
}

TEST_CASE("EM reports a rising likelihood, says if it converged, and can be cancelled", "[learning]") {
  const Eigen::MatrixXd samples = blobs(5, 2000);
  std::vector<double> history;
  const EmResult fit =
      fitGmm(samples, {.components = 5}, [&](int /*iteration*/, double value) { history.push_back(value); });
  CHECK(fit.converged);
  CHECK(std::ssize(history) == fit.iterations);
  CHECK(std::ranges::is_sorted(history));
  CHECK_FALSE(fitGmm(samples, {.components = 5, .max_iterations = 2, .tolerance = 1e-12}).converged);

  std::stop_source source;
  const auto cancel = [&](int /*iteration*/, double /*value*/) { source.request_stop(); };
  CHECK_THROWS_AS(fitGmm(samples, {.components = 5, .tolerance = 0}, cancel, source.get_token()), Cancelled);
}

TEST_CASE("degenerate data gives a sound mixture", "[learning]") {
  Eigen::MatrixXd samples = blobs(3, 300);
  EmSettings settings{.components = 8};
  Eigen::Index components = 8;
  SECTION("fewer samples than components") {
    components = GENERATE(1, 3);
    samples = blobs(3, components);
  }
  SECTION("all samples alike") {
    samples.setConstant(0.1);
    components = 1;
  }
  SECTION("a constant dimension") {
    samples.row(1).setConstant(0.1);
  }
  SECTION("one dimension a multiple of another") {
    samples.row(1) = 3 * samples.row(0);
  }
  SECTION("a far outlier") {
    samples(0, 0) = 1e3;
  }
  SECTION("a starting component that explains nothing") {
    settings.start = fitGmm(samples, settings).model;
    settings.start.components[0].mean.array() += 1e4;
    components = 7;
  }
  const EmResult fit = fitGmm(samples, settings);
  CHECK(fit.model.size() == components);
  checkSound(fit);
}

TEST_CASE("EM refuses input that has no answer, and says why", "[learning]") {
  const Eigen::MatrixXd samples = blobs(2, 10);
  const Eigen::VectorXd ones = Eigen::VectorXd::Ones(10);
  CHECK_THROWS_WITH(fitGmm(Eigen::MatrixXd(3, 0), {}), ContainsSubstring("no samples"));
  CHECK_THROWS_WITH(fitGmm(samples * std::nan(""), {}), ContainsSubstring("not a number"));
  CHECK_THROWS_WITH(fitGmm(samples * 1e200, {}), ContainsSubstring("too large"));
  CHECK_THROWS_WITH(fitGmm(samples, {.components = 0}), ContainsSubstring("at least one"));
  CHECK_THROWS_WITH(fitGmm(samples, {.covariance_floor = 0}), ContainsSubstring("covariance floor is 0"));
  CHECK_THROWS_WITH(fitGmm(samples, {.start = fitGmm(samples.topRows(2), {}).model}),
                    ContainsSubstring("2 dimensions"));
  CHECK_THROWS_WITH(fitWeightedGmm(samples, ones.head(9), {}), ContainsSubstring("10 samples but 9 weights"));
  CHECK_THROWS_WITH(fitWeightedGmm(samples, 0 * ones, {}), ContainsSubstring("at least one positive"));
  CHECK_THROWS_WITH(fitWeightedGmm(samples, -ones, {}), ContainsSubstring("none negative"));
}

TEST_CASE("BIC finds the true count, and stops soon after it", "[learning]") {
  int reports = 0;
  const BicResult result =
      chooseComponents(blobs(4, 2000, 8), {.stride = 1}, [&](const BicScore& /*score*/) { ++reports; });
  CHECK(result.components == 4);
  CHECK(result.scores.back().components == 10);
  CHECK(reports == std::ssize(result.scores));
}

TEST_CASE("BIC overshoots on repeated samples unless they are thinned", "[learning]") {
  const Eigen::MatrixXd repeated = blobs(4, 400, 8).replicate(20, 1).reshaped(3, 8000);
  CHECK(chooseComponents(repeated, {.stride = 1}).components > 4);
  CHECK(chooseComponents(repeated, {.stride = 20}).components == 4);
}

TEST_CASE("BIC on a handful of samples chooses one component", "[learning]") {
  CHECK(chooseComponents(blobs(2, 5), {}).components == 1);
}

}  // namespace
}  // namespace blindplug
