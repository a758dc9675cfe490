#pragma once

#include <functional>
#include <stop_token>

#include "core/learning/transitions.h"
#include "core/learning/value_function.h"

namespace blindplug {

struct EvaluationSettings {
  Kernel kernel;
  double discount = 0.99;  ///< γ per transition, in (0, 1)
  /// Converged when the Bellman residual, max_j |V_j − Regress(r + γ V′)_j|, is below this fraction of the
  /// largest reward. No value is then further than residual / (1 − γ) from the fixed point.
  double tolerance = 1e-6;
  int max_iterations = 2000;
};

struct Evaluation {
  ValueFunction function;
  Eigen::VectorXd values;  ///< V at each transition's state
  double residual = 0;     ///< an upper bound on the Bellman residual, in units of reward
  int iterations = 0;
  bool converged = false;
};

/// Called after each iteration, counting from 1, on the thread that called the evaluation.
using EvaluationProgress = std::function<void(int iteration, double residual)>;

/// Fitted policy evaluation (Algorithm 1): the fixed point of  V ← Regress(F, r + γ V(F′)).
/// The result is the same on any number of threads. Throws Error if no episode has a reward, or Cancelled.
Evaluation evaluatePolicy(const Transitions& transitions, const EvaluationSettings& settings,
                          const EvaluationProgress& progress = {}, const std::stop_token& stop = {});

}  // namespace blindplug
