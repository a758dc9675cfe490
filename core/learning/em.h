#pragma once

#include <Eigen/Core>
#include <functional>
#include <stop_token>

#include "core/base/random.h"
#include "core/learning/gmm.h"

namespace blindplug {

struct EmSettings {
  int components = 40;
  Seed seed = 1;
  /// Unless it is empty, start from this model, in the data's units, instead of from `components` and `seed`.
  Gmm start = {};
  int max_iterations = 100;
  /// EM has converged when an iteration changes the log-likelihood per sample by less than this [nats].
  double tolerance = 1e-3;
  /// Added to the diagonal of every covariance, as a fraction of that dimension's variance in the data.
  double covariance_floor = 1e-6;
  /// Unless it is empty, a standard deviation for each dimension, in the data's units, whose square is added
  /// too. It keeps components from being spent on detail finer than that.
  Eigen::VectorXd smoothing = {};
};

struct EmResult {
  /// In the data's units. It has fewer components than asked for if the data could not support them all.
  Gmm model;
  double log_likelihood = 0;  ///< of `model`: Σ_j q_j ln p(x_j) / Σ_j q_j [nats]
  int iterations = 0;
  bool converged = false;
};

/// Called after each iteration, counting from 1, on the thread that called the fit.
using EmProgress = std::function<void(int iteration, double log_likelihood)>;

/// Fits a mixture with full covariances to the columns of `samples` by Q-EM (Figure 6): EM in which sample j
/// has weight q_j ≥ 0 in every sum of the M-step. With α_kj the responsibility of component k for sample j,
///
///   w_k = Σ_j q_j α_kj / Σ_j q_j,   μ_k = Σ_j q_j α_kj x_j / Σ_j q_j α_kj,   and Σ_k likewise.
///
/// The result is the same, bit for bit, on any number of threads. Throws Error or Cancelled.
EmResult fitWeightedGmm(const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights,
                        const EmSettings& settings, const EmProgress& progress = {},
                        const std::stop_token& stop = {});

/// Ordinary EM: every weight is one.
EmResult fitGmm(const Eigen::MatrixXd& samples, const EmSettings& settings, const EmProgress& progress = {},
                const std::stop_token& stop = {});

}  // namespace blindplug
