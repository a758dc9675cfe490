#pragma once

#include <Eigen/Core>

#include "core/learning/gmm.h"

namespace blindplug {

/// What one pass over the data gives EM: all that the M-step needs.
struct Expectation {
  double log_likelihood = 0;  ///< Σ_j q_j ln p(x_j)
  /// For each component,  Σ_j q_j α_kj [1; x_j] [1; x_j]ᵀ:  its mass and its first and second moments.
  std::vector<Eigen::MatrixXd> moments;
};

/// The E-step, on all cores and the widest SIMD that the processor has. Moments are about the origin, so the
/// samples should be standardised. Responsibilities below 1e-7 of a sample's largest count as zero.
Expectation expectation(const Gmm& model, const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights);

}  // namespace blindplug
