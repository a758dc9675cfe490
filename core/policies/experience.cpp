#include "core/policies/experience.h"

#include "core/base/error.h"
#include "core/belief/entering.h"
#include "core/policies/insertion.h"
#include "core/policies/policy.h"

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

Eigen::MatrixXd asColumns(const std::vector<double>& numbers, Eigen::Index rows) {
  return Eigen::MatrixXd::Map(numbers.data(), rows, std::ssize(numbers) / rows);
}

}  // namespace

Experience concatenate(const std::vector<Experience>& parts) {
  std::vector<Transitions> searches;
  std::vector<double> insertion;
  for (const Experience& part : parts) {
    if (part.search.size() > 0) searches.push_back(part.search);
    insertion.insert(insertion.end(), part.insertion.data(), part.insertion.data() + part.insertion.size());
  }
  return {concatenate(searches), asColumns(insertion, InsertionSample::RowsAtCompileTime)};
}

Experience experienceOf(Episode& episode, const std::stop_token& stop) {
  const Observation& now = episode.tracker().observation();
  std::vector<double> states;
  std::vector<double> actions;
  Features::Vector state = now.features.vector();
  double spacing = spacingAt(now);
  Vec3 moved = Vec3::Zero();
  std::vector<double> insertion;
  std::optional<Sample> entering;  // the sample before, if the pins were
  while (episode.step()) {
    throwIfCancelled(stop);
    if (entering && now.sample.gap == Gap::None)
      std::ranges::copy(insertionSample(*entering, now.sample), std::back_inserter(insertion));
    entering = pinsEntering(episode.trial().scene.socket, now) ? std::optional(now.sample) : std::nullopt;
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
  return {oneEpisode(asColumns(states, kFeatureRows), lookingAhead(asColumns(actions, kDirectionRows)),
                     episode.outcome().reached(episode.trial().until) ? kReward : 0),
          asColumns(insertion, InsertionSample::RowsAtCompileTime)};
}

}  // namespace blindplug
