#include "core/policies/improver.h"

#include <numbers>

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

/// Σ_p d_kp ε_pk over its standard error, for noise ε_p of unit variance and a column of d for each pair.
Eigen::ArrayXXd standardScores(const std::vector<Variation>& noise, const Eigen::MatrixXd& d) {
  constexpr double kLeastVariance = 0.5;  // holds still a component that few rollouts came near [m²]
  Variation sum = Variation::Zero(Variation::RowsAtCompileTime, d.rows());
  for (Eigen::Index p = 0; p < d.cols(); ++p) sum += noise[p] * d.col(p).asDiagonal();
  return sum * (d.rowwise().squaredNorm().array() + kLeastVariance).rsqrt().matrix().asDiagonal();
}

}  // namespace

Improver::Improver(Gmm model, int pairs, Seed seed)
    : first_(std::move(model)),
      source_(first_),
      random_(seed, Stream::Learning),
      centre_(Variation::Zero(Variation::RowsAtCompileTime, first_.size())),
      average_(centre_),
      spreads_(Variation::Ones(centre_.rows(), centre_.cols())),
      noise_(pairs) {
  drawBatch();
}

Gmm Improver::explorer(int rollout) const {
  return varied(first_, centre_ + signOfRollout(rollout) * spreads_.cwiseProduct(noise_.at(rollout / 2)));
}

void Improver::improve(const std::vector<Transitions>& rollouts, const std::stop_token& stop) {
  constexpr double kStride = 0.3;       // in spreads, for each standard error
  constexpr double kAdaptation = 0.06;  // of the spread's logarithm, likewise
  constexpr double kMemory = 0.7;       // of the average, from one batch to the next
  const Eigen::MatrixXd advantage = componentAdvantages(surprises(rollouts, stop));
  const Eigen::MatrixXd plus = advantage(Eigen::all, Eigen::seq(0, Eigen::last, 2));
  const Eigen::MatrixXd minus = advantage(Eigen::all, Eigen::seq(1, Eigen::last, 2));

  const Eigen::ArrayXXd z = standardScores(noise_, plus - minus);
  // A score near 1 is mostly chance, and no step goes beyond what was explored.
  centre_.array() += spreads_.array() * (kStride * z.cube() / (z.square() + 1)).max(-1).min(1);
  average_ = kMemory * average_ + (1 - kMemory) * centre_;

  // Where both twins suffer from a large variation, it is explored less widely.
  for (Variation& noise : noise_) noise = (noise.array().square() - 1) / std::numbers::sqrt2;
  const Eigen::MatrixXd both = plus + minus;
  spreads_.array() *= (kAdaptation * standardScores(noise_, both.colwise() - both.rowwise().mean())).exp();
  drawBatch();
}

void Improver::drawBatch() {
  for (Variation& noise : noise_) noise = source_.draw(random_);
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

/// A_ik, with a row for each component. It is credited with the TD errors while it, or one that is varied
/// like it, steers, and with a fading share of those that follow.
Eigen::MatrixXd Improver::componentAdvantages(const Eigen::VectorXd& surprises) const {
  constexpr double kLambda = 0.9;
  constexpr double kFullCredit = 2.0 / 3;  // of the steering
  constexpr double kLargest = 0.8;         // so that a few lost searches do not drown the rest [m]
  const Transitions& batch = batches_.front();
  const Eigen::MatrixXd credit = source_.correlation() / kFullCredit;
  Conditional conditional(varied(first_, centre_), kDirectionRows);
  Eigen::MatrixXd advantage = Eigen::MatrixXd::Zero(first_.size(), std::ssize(batch.episodes));
  for (Eigen::Index i = 0; i < advantage.cols(); ++i) {
    Eigen::VectorXd trace = Eigen::VectorXd::Zero(first_.size());
    for (Eigen::Index j = batch.episodes[i].begin; j < batch.episodes[i].end; ++j) {
      conditional.condition(batch.states.col(j).head(kFeatureRows));
      trace = (kLambda * trace).cwiseMax((credit * conditional.weights()).cwiseMin(1));
      advantage.col(i) += surprises(j) * trace;
    }
  }
  return advantage.cwiseMax(-kLargest).cwiseMin(kLargest);
}

}  // namespace blindplug
