#include "core/policies/experience.h"

#include "core/base/error.h"

namespace blindplug {
namespace {

constexpr double kReward = 100;

double spacingAt(const Observation& observation) {
  constexpr double kFinest = 0.001;
  constexpr double kCoarsest = 0.005;
  const double distance =
      std::sqrt(sideways(observation.belief.mean).squaredNorm() + observation.belief.covariance.trace());
  return std::clamp(distance / 10, kFinest, kCoarsest);
}

/// Each step's direction becomes that of the way just ahead: where the teacher was going, without the tremor,
/// and without the overshoot of a late reaction.
Eigen::MatrixXd lookingAhead(const Eigen::Ref<const Eigen::Matrix3Xd>& directions) {
  constexpr Eigen::Index kSteps = 16;
  Eigen::MatrixXd ahead(3, directions.cols());
  for (Eigen::Index j = 0; j < ahead.cols(); ++j) {
    ahead.col(j) = directions.middleCols(j, std::min(kSteps, ahead.cols() - j)).rowwise().sum().normalized();
  }
  return ahead;
}

}  // namespace

Transitions experienceOf(Episode& episode, const std::stop_token& stop) {
  const Observation& now = episode.tracker().observation();
  std::vector<double> states;
  std::vector<double> actions;
  Features::Vector state = now.features.vector();
  double spacing = spacingAt(now);
  Vec3 moved = Vec3::Zero();
  while (episode.step()) {
    throwIfCancelled(stop);
    moved += now.sample.displacement;
    if (now.sample.gap == Gap::None && now.sample.unseen_shift.isZero(0)) {
      if (moved.norm() < spacing) continue;
      const Vec3 direction = moved.normalized();
      states.insert(states.end(), state.begin(), state.end());
      actions.insert(actions.end(), direction.begin(), direction.end());
    }
    state = now.features.vector();
    spacing = spacingAt(now);
    moved.setZero();
  }
  const Eigen::Index count = std::ssize(actions) / 3;
  return oneEpisode(Eigen::MatrixXd::Map(states.data(), state.size(), count),
                    lookingAhead(Eigen::Matrix3Xd::Map(actions.data(), 3, count)),
                    episode.outcome().connected ? kReward : 0);
}

}  // namespace blindplug
