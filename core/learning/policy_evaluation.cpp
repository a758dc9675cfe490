#include "core/learning/policy_evaluation.h"

#include <tbb/parallel_for.h>

#include <Eigen/Cholesky>
#include <algorithm>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// Gauss-Seidel sweeps of Algorithm 1. The regression's inputs never change, so it is one sparse matrix with
/// the same number of entries in every row, built once and stored in the order in which a sweep reads it.
class Sweeper {
 public:
  Sweeper(const Transitions& transitions, const KernelRegression& regression, double discount,
          const std::stop_token& stop)
      : transitions_(transitions),
        discount_(discount),
        indices_(regression.neighbours(), transitions.size()),
        shares_(indices_.rows(), indices_.cols()) {
    for (const auto& [begin, end, reward] : transitions.episodes) {
      for (Eigen::Index j = begin; j < end; ++j) order_.push_back({j, end - j, j > begin});
    }
    std::ranges::stable_sort(order_, {}, &Step::remaining);

    tbb::parallel_for(tbb::blocked_range<Eigen::Index>(0, transitions.size()), [&](const auto& rows) {
      std::vector<Eigen::Index> indices(regression.neighbours());
      for (Eigen::Index row = rows.begin(); row < rows.end() && !stop.stop_requested(); ++row) {
        regression.shares(transitions.states.col(order_[row].column), indices,
                          {shares_.col(row).data(), indices.size()});
        std::ranges::copy(indices, indices_.col(row).begin());
      }
    });
    throwIfCancelled(stop);
  }

  /// Goes backwards in time through all episodes together and uses each new value at once, so that a reward
  /// travels far in one sweep.
  Eigen::VectorXd sweep(const Eigen::VectorXd& values) const {
    Eigen::VectorXd targets = transitions_.backUp(values, discount_);
    Eigen::VectorXd swept(values.size());
    for (Eigen::Index row = 0; row < swept.size(); ++row) {
      const Step& step = order_[row];
      swept(step.column) = shares_.col(row).dot(targets(indices_.col(row)));
      if (step.has_previous) targets(step.column - 1) = discount_ * swept(step.column);
    }
    return swept;
  }

 private:
  struct Step {
    Eigen::Index column;
    Eigen::Index remaining;  // steps to the end of the episode
    bool has_previous;
  };

  const Transitions& transitions_;
  double discount_;
  std::vector<Step> order_;
  Eigen::MatrixXi indices_;
  Eigen::MatrixXd shares_;
};

/// Anderson acceleration of x ← g(x): the next x is the mix of the last few g(x) whose residuals g(x) − x
/// cancel best. The fixed point is unchanged.
class Anderson {
 public:
  explicit Anderson(Eigen::Index size) : images_(size, kMemory), residuals_(size, kMemory) {}

  Eigen::VectorXd next(const Eigen::VectorXd& x, const Eigen::VectorXd& image) {
    const Eigen::Index slot = calls_++ % kMemory;
    const Eigen::Index kept = std::min(calls_, kMemory);
    images_.col(slot) = image;
    residuals_.col(slot) = image - x;
    for (Eigen::Index i = 0; i < kept; ++i) {
      gram_(i, slot) = gram_(slot, i) = residuals_.col(i).dot(residuals_.col(slot));
    }
    gram_(slot, slot) *= 1 + 1e-10;  // the residuals may be nearly dependent

    // Minimises ‖residuals · mix‖ subject to Σ mix = 1.
    Eigen::VectorXd mix = gram_.topLeftCorner(kept, kept).ldlt().solve(Eigen::VectorXd::Ones(kept));
    mix /= mix.sum();
    if (!mix.allFinite()) return image;
    return images_.leftCols(kept) * mix;
  }

 private:
  static constexpr Eigen::Index kMemory = 6;

  Eigen::MatrixXd images_;
  Eigen::MatrixXd residuals_;
  Eigen::MatrixXd gram_ = Eigen::MatrixXd::Zero(kMemory, kMemory);
  Eigen::Index calls_ = 0;
};

void validateEvaluation(const Transitions& transitions, const EvaluationSettings& settings) {
  transitions.validate();
  if (!(settings.discount > 0 && settings.discount < 1)) {
    throw Error("The discount is {} but must be above 0 and below 1.", settings.discount);
  }
  if (std::ranges::none_of(transitions.episodes,
                           [](const EpisodeRange& episode) { return episode.reward > 0; })) {
    throw Error(
        "Cannot fit a value function: none of the {} selected demonstrations reaches the socket, so every "
        "reward is zero. Include at least one successful demonstration.",
        transitions.episodes.size());
  }
}

}  // namespace

Evaluation evaluatePolicy(const Transitions& transitions, const EvaluationSettings& settings,
                          const EvaluationProgress& progress, const std::stop_token& stop) {
  validateEvaluation(transitions, settings);
  const auto regression = std::make_shared<const KernelRegression>(transitions.states, settings.kernel);
  const Sweeper sweeper(transitions, *regression, settings.discount, stop);
  const double top_reward = std::ranges::max(transitions.episodes, {}, &EpisodeRange::reward).reward;

  // Acceleration carries no guarantee, but plain sweeps are a contraction, so they finish any hard case.
  constexpr int kAcceleratedSweeps = 300;
  Anderson anderson(transitions.size());
  Eigen::VectorXd guess = Eigen::VectorXd::Zero(transitions.size());
  for (int iteration = 1;; ++iteration) {
    throwIfCancelled(stop);
    Eigen::VectorXd values = sweeper.sweep(guess);
    const double residual = (values - guess).lpNorm<Eigen::Infinity>();  // bounds that of `values`
    if (progress) progress(iteration, residual);
    const bool converged = residual <= settings.tolerance * top_reward;
    if (converged || iteration >= settings.max_iterations) {
      values = values.cwiseMax(0).cwiseMin(top_reward);  // acceleration can overshoot a little
      return {{regression, transitions.backUp(values, settings.discount)},
              values,
              residual,
              iteration,
              converged};
    }
    guess = iteration < kAcceleratedSweeps ? anderson.next(guess, values) : values;
  }
}

}  // namespace blindplug
