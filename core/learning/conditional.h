#pragma once

#include <Eigen/Core>

#include "core/base/random.h"
#include "core/learning/gmm.h"

namespace blindplug {

/// A mixture on [action a, state s], conditioned on the state (Equation 10):
///
///   p(a | s) = Σ_k w_k(s) N(a; μ_k(s), Σ_k),   w_k(s) ∝ w_k N(s; μ_s, Σ_ss),
///   μ_k(s) = μ_a + Σ_as Σ_ss⁻¹ (s − μ_s),      Σ_k = Σ_aa − Σ_as Σ_ss⁻¹ Σ_sa.
///
/// Conditioning does not allocate. It keeps the last result, so each thread needs its own copy.
class Conditional {
 public:
  /// The first `action_dimensions` of the joint are the action; the rest are the state.
  Conditional(const Gmm& joint, Eigen::Index action_dimensions);

  /// Updates the three results below. The state must be finite; it may be far from every component.
  void condition(const Eigen::Ref<const Eigen::VectorXd>& state);

  /// w_k(s), summing to one.
  const Eigen::VectorXd& weights() const { return weights_; }
  /// μ_k(s): (action dimensions) × (components).
  const Eigen::MatrixXd& means() const { return means_; }
  /// Gaussian mixture regression, E[a | s] = Σ_k w_k(s) μ_k(s).
  const Eigen::VectorXd& regression() const { return regression_; }

  /// Σ_k, which does not depend on the state.
  const Eigen::MatrixXd& covariance(Eigen::Index component) const { return covariances_[component]; }

  /// From the last result: a component by its weight, and an action from the whole conditional.
  Eigen::Index drawComponent(Random& random) const;
  Eigen::VectorXd draw(Random& random) const;

 private:
  // A row per component, so that the arithmetic runs down the columns, across all components at once.
  Eigen::ArrayXd log_peaks_;
  Eigen::ArrayXXd action_means_;
  Eigen::ArrayXXd state_means_;
  Eigen::ArrayXXd whitenings_;  // of Σ_ss, flattened
  Eigen::ArrayXXd gains_;       // Σ_as Σ_ss⁻¹, flattened
  std::vector<Eigen::MatrixXd> covariances_;

  Eigen::ArrayXXd offsets_;  // s − μ_s
  Eigen::ArrayXd sum_;

  Eigen::VectorXd weights_;
  Eigen::MatrixXd means_;
  Eigen::VectorXd regression_;
};

}  // namespace blindplug
