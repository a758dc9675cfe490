#include "core/learning/conditional.h"

#include <Eigen/Cholesky>

#include "core/base/error.h"

namespace blindplug {

Conditional::Conditional(const Gmm& joint, Eigen::Index action_dimensions) {
  const Eigen::Index count = joint.size();
  const Eigen::Index a = action_dimensions;
  const Eigen::Index s = joint.dimensions() - a;
  if (a < 1 || s < 1) {
    throw Error("Cannot split a mixture of {} dimensions into an action of {} and a state.",
                joint.dimensions(), a);
  }
  log_peaks_.resize(count);
  action_means_.resize(count, a);
  state_means_.resize(count, s);
  whitenings_.resize(count, s * s);
  gains_.resize(count, a * s);
  for (Eigen::Index k = 0; k < count; ++k) {
    const auto& [weight, mean, covariance] = joint.components[k];
    const GaussianFactor marginal({weight, mean.tail(s), covariance.bottomRightCorner(s, s)});
    const Eigen::MatrixXd cross = covariance.topRightCorner(a, s) * marginal.whitening.transpose();
    const Eigen::MatrixXd gain = cross * marginal.whitening;
    log_peaks_(k) = marginal.log_peak;
    action_means_.row(k) = mean.head(a);
    state_means_.row(k) = mean.tail(s);
    whitenings_.row(k) = marginal.whitening.reshaped();
    gains_.row(k) = gain.reshaped();
    covariances_.emplace_back(covariance.topLeftCorner(a, a) - cross * cross.transpose());
  }
  offsets_.resize(count, s);
  sum_.resize(count);
  weights_.setZero(count);
  means_.setZero(a, count);
  regression_.setZero(a);
}

void Conditional::condition(const Eigen::Ref<const Eigen::VectorXd>& state) {
  const Eigen::Index a = action_means_.cols();
  const Eigen::Index s = state_means_.cols();
  for (Eigen::Index j = 0; j < s; ++j) offsets_.col(j) = state(j) - state_means_.col(j);

  weights_ = log_peaks_;
  for (Eigen::Index i = 0; i < s; ++i) {
    sum_.setZero();
    for (Eigen::Index j = 0; j <= i; ++j) sum_ += whitenings_.col(i + j * s) * offsets_.col(j);
    weights_.array() -= 0.5 * sum_.square();
  }
  // Relative to the largest, so that they cannot all underflow; the bound keeps slow subnormals out.
  constexpr double kLowestLogWeight = -300;
  weights_ = (weights_.array() - weights_.maxCoeff()).max(kLowestLogWeight).exp();
  weights_ /= weights_.sum();

  for (Eigen::Index i = 0; i < a; ++i) {
    sum_ = action_means_.col(i);
    for (Eigen::Index j = 0; j < s; ++j) sum_ += gains_.col(i + j * a) * offsets_.col(j);
    means_.row(i) = sum_;
    regression_(i) = weights_.dot(sum_.matrix());
  }
}

Eigen::Index Conditional::drawComponent(Random& random) const {
  return static_cast<Eigen::Index>(random.pick({weights_.data(), weights_.data() + weights_.size()}));
}

Eigen::VectorXd Conditional::draw(Random& random) const {
  const Eigen::Index k = drawComponent(random);
  Eigen::VectorXd noise(means_.rows());
  for (double& number : noise) number = random.normal();
  return means_.col(k) + covariances_[k].llt().matrixL() * noise;
}

}  // namespace blindplug
