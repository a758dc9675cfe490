#include "core/learning/gmm.h"

#include <Eigen/Cholesky>
#include <numbers>

#include "core/base/error.h"

namespace blindplug {

GaussianFactor::GaussianFactor(const Gaussian& gaussian) {
  if (!isPositiveDefinite(gaussian.covariance)) {
    throw Error(
        "A covariance of the mixture is not positive definite. Fit it with a higher covariance floor.");
  }
  const Eigen::Index d = gaussian.mean.size();
  whitening = gaussian.covariance.llt().matrixL().solve(Eigen::MatrixXd::Identity(d, d));
  log_peak = std::log(gaussian.weight) + whitening.diagonal().array().log().sum() -
             0.5 * d * std::log(2 * std::numbers::pi);
}

bool isPositiveDefinite(const Eigen::MatrixXd& symmetric) {
  return symmetric.allFinite() && symmetric.llt().info() == Eigen::Success;
}

}  // namespace blindplug
