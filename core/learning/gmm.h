#pragma once

#include <Eigen/Core>
#include <vector>

namespace blindplug {

/// One component of a mixture, w N(x; μ, Σ). Σ is symmetric and positive definite.
struct Gaussian {
  double weight = 1;
  Eigen::VectorXd mean;
  Eigen::MatrixXd covariance;
};

/// A Gaussian mixture model, p(x) = Σ_k w_k N(x; μ_k, Σ_k). The weights are positive and sum to one.
struct Gmm {
  std::vector<Gaussian> components;

  Eigen::Index size() const { return std::ssize(components); }
  Eigen::Index dimensions() const { return components.empty() ? 0 : components.front().mean.size(); }
};

/// A component in the form that is quick to evaluate:  ln w N(x) = log_peak − ½ ‖whitening (x − μ)‖².
struct GaussianFactor {
  /// Throws Error if the covariance is not positive definite.
  explicit GaussianFactor(const Gaussian& gaussian);

  Eigen::MatrixXd whitening;  ///< L⁻¹, lower triangular, where Σ = L Lᵀ
  double log_peak;
};

bool isPositiveDefinite(const Eigen::MatrixXd& symmetric);

}  // namespace blindplug
