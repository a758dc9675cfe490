#include "core/learning/policy_evaluation.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// The regression at its own points, as a sparse matrix with the same number of entries in every row.
class Averager {
 public:
  Averager(const KernelRegression& regression, const std::stop_token& stop)
      : indices_(regression.neighbours(), regression.points().cols()),
        shares_(indices_.rows(), indices_.cols()) {
    tbb::parallel_for(tbb::blocked_range<Eigen::Index>(0, indices_.cols()), [&](const auto& rows) {
      std::vector<Eigen::Index> indices(regression.neighbours());
      for (Eigen::Index j = rows.begin(); j < rows.end() && !stop.stop_requested(); ++j) {
        regression.shares(regression.points().col(j), indices, {shares_.col(j).data(), indices.size()});
        std::ranges::copy(indices, indices_.col(j).begin());
      }
    });
    throwIfCancelled(stop);
  }

  /// Regress(F, targets) at point j.
  double at(Eigen::Index j, const Eigen::VectorXd& targets) const {
    return shares_.col(j).dot(targets(indices_.col(j)));
  }

 private:
  Eigen::MatrixXi indices_;
  Eigen::MatrixXd shares_;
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
  const Averager averager(*regression, stop);
  Eigen::VectorXd values = Eigen::VectorXd::Zero(transitions.size());
  Eigen::VectorXd targets = transitions.backUp(values, settings.discount);
  const double goal = settings.tolerance * targets.maxCoeff();
  int iterations = 0;
  double residual = 0;
  do {
    throwIfCancelled(stop);
    residual = 0;
    for (const auto& episode : transitions.episodes) {
      for (Eigen::Index j = episode.end - 1; j >= episode.begin; --j) {
        const double value = averager.at(j, targets);
        residual = std::max(residual, std::abs(value - values(j)));
        values(j) = value;
        if (j > episode.begin) targets(j - 1) = settings.discount * value;
      }
    }
    ++iterations;
    if (progress) progress(iterations, residual);
  } while (residual > goal && iterations < settings.max_iterations);
  return {{regression, targets}, values, residual, iterations, residual <= goal};
}

}  // namespace blindplug
