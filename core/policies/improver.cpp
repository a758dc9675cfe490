#include "core/policies/improver.h"

#include "core/learning/conditional.h"
#include "core/learning/policy_evaluation.h"
#include "core/learning/weights.h"
#include "core/policies/policy.h"
#include "core/policies/rollout.h"

namespace blindplug {
namespace {

double signOfRollout(Eigen::Index rollout) {
  return rollout % 2 == 0 ? 1 : -1;
}

}  // namespace

Improver::Improver(Gmm model, int pairs, Seed seed)
    : model_(std::move(model)), source_(model_), random_(seed, Stream::Learning), variations_(pairs) {
  drawBatch();
}

Gmm Improver::explorer(int rollout) const {
  return varied(model_, signOfRollout(rollout) * variations_.at(rollout / 2));
}

void Improver::improve(const std::vector<Transitions>& rollouts, const std::stop_token& stop) {
  constexpr double kLeastVariance = 0.5;  // holds still a component that few rollouts came near [m²]
  constexpr double kStride = 0.3;         // for each standard error
  const Eigen::MatrixXd differences = pairAdvantages(surprises(rollouts, stop));
  Variation shift = Variation::Zero(Variation::RowsAtCompileTime, model_.size());
  for (Eigen::Index p = 0; p < differences.cols(); ++p)
    shift += variations_[p] * differences.col(p).asDiagonal();
  const Eigen::ArrayXd errors = (differences.rowwise().squaredNorm().array() + kLeastVariance).sqrt();
  const Eigen::ArrayXXd z = shift.array().rowwise() / errors.transpose();
  // A score near 1 is mostly chance, and no step goes beyond what was explored.
  model_ = varied(model_, (kStride * z.cube() / (z.square() + 1)).max(-1).min(1));
  drawBatch();
}

void Improver::drawBatch() {
  for (Variation& variation : variations_) variation = source_.draw(random_);
}

/// The TD errors of the new batch, as distance saved [m].
Eigen::VectorXd Improver::surprises(const std::vector<Transitions>& rollouts, const std::stop_token& stop) {
  constexpr std::size_t kRemembered = 3;
  const Kernel kernel{Eigen::Vector<double, 10>(0.15, 0.15, 0.1, 10, 0.04, 0.04, 0.02, 0.02, 0.02, 0.01), 50};
  batches_.insert(batches_.begin(), concatenate(rollouts));
  if (batches_.size() > kRemembered) batches_.pop_back();
  const Evaluation evaluation = evaluatePolicy(
      concatenate(batches_), {.kernel = kernel, .discount = kRolloutDiscount, .tolerance = 1e-4}, {}, stop);
  const Transitions& batch = batches_.front();
  return kRolloutStep / (1 - kRolloutDiscount) *
         advantages(batch, evaluation.values.head(batch.size()),
                    {.discount = kRolloutDiscount, .relative = true});
}

/// d_pk, with a row for each component. It is credited with the TD errors while it, or one that is varied
/// like it, steers, and with a fading share of those that follow.
Eigen::MatrixXd Improver::pairAdvantages(const Eigen::VectorXd& surprises) const {
  constexpr double kLambda = 0.9;
  constexpr double kFullCredit = 2.0 / 3;  // of the steering
  const Transitions& batch = batches_.front();
  const Eigen::MatrixXd credit = source_.correlation() / kFullCredit;
  Conditional conditional(model_, kDirectionRows);
  Eigen::MatrixXd differences = Eigen::MatrixXd::Zero(model_.size(), std::ssize(variations_));
  for (Eigen::Index i = 0; i < std::ssize(batch.episodes); ++i) {
    Eigen::VectorXd trace = Eigen::VectorXd::Zero(model_.size());
    for (Eigen::Index j = batch.episodes[i].begin; j < batch.episodes[i].end; ++j) {
      conditional.condition(batch.states.col(j).head(kFeatureRows));
      trace = (kLambda * trace).cwiseMax((credit * conditional.weights()).cwiseMin(1));
      differences.col(i / 2) += signOfRollout(i) * surprises(j) * trace;
    }
  }
  return differences;
}

}  // namespace blindplug
