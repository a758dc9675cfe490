#include <armadillo>

#include "core/learning/em.h"
#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

arma::mat toArmadillo(const Eigen::MatrixXd& matrix) {
  return {matrix.data(), static_cast<arma::uword>(matrix.rows()), static_cast<arma::uword>(matrix.cols())};
}

TEST_CASE("EM takes the same steps as Armadillo's gmm_full", "[learning]") {
  constexpr int kDimensions = 7;
  constexpr int kComponents = 6;
  constexpr int kIterations = 8;
  Random random(1, Stream::Trial);
  const Eigen::MatrixXd samples = drawSamples(randomGmm(kComponents, kDimensions, 1, random), 5000, random);
  const Gmm start = randomGmm(kComponents, kDimensions, 0.5, random);

  arma::mat means(kDimensions, kComponents);
  arma::cube covariances(kDimensions, kDimensions, kComponents);
  for (int k = 0; k < kComponents; ++k) {
    means.col(k) = toArmadillo(start.components[k].mean);
    covariances.slice(k) = toArmadillo(start.components[k].covariance);
  }
  arma::gmm_full theirs;
  theirs.set_params(means, covariances, arma::rowvec(kComponents, arma::fill::value(1.0 / kComponents)));
  REQUIRE(theirs.learn(toArmadillo(samples), kComponents, arma::eucl_dist, arma::keep_existing, 0,
                       kIterations, 1e-12, false));

  const EmResult ours = fitGmm(
      samples, {.start = start, .max_iterations = kIterations, .tolerance = 0, .covariance_floor = 1e-9});
  // Each step ignores responsibilities below 1e-7, and later steps amplify that a little.
  CHECK_THAT(ours.log_likelihood, WithinAbs(theirs.avg_log_p(toArmadillo(samples)), 1e-5));
  REQUIRE(ours.model.size() == kComponents);
  for (int k = 0; k < kComponents; ++k) {
    const Gaussian& gaussian = ours.model.components[k];
    CHECK_THAT(gaussian.weight, WithinAbs(theirs.hefts(k), 1e-5));
    CHECK(arma::approx_equal(toArmadillo(gaussian.mean), theirs.means.col(k), "absdiff", 1e-4));
    CHECK(arma::approx_equal(toArmadillo(gaussian.covariance), theirs.fcovs.slice(k), "absdiff", 1e-4));
  }
}

}  // namespace
}  // namespace blindplug
