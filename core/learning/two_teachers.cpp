#include "core/learning/two_teachers.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/learning/conditional.h"
#include "core/learning/em.h"
#include "core/learning/policy_evaluation.h"

namespace blindplug::two_teachers {
namespace {

bool atGoal(const Eigen::Vector2d& point) {
  return (point - kGoal).norm() <= kGoalRadius;
}

double lengthOf(const Path& path) {
  const Eigen::Index segments = std::max<Eigen::Index>(path.cols() - 1, 0);
  return (path.rightCols(segments) - path.leftCols(segments)).colwise().norm().sum();
}

/// Resamples the path every kStep, so that the discount is per distance however the path was recorded.
Transitions stepsAlong(const Path& path) {
  std::vector<Eigen::Vector2d> points;
  double ahead = 0;  // distance along the path from the start of this segment to the next point
  for (Eigen::Index j = 0; j + 1 < path.cols(); ++j) {
    const Eigen::Vector2d segment = path.col(j + 1) - path.col(j);
    for (; ahead < segment.norm(); ahead += kStep)
      points.emplace_back(path.col(j) + ahead * segment.normalized());
    ahead -= segment.norm();
  }
  const Eigen::Index steps = std::ssize(points) - 1;
  if (steps < 1) return {};
  Eigen::Matrix2Xd directions(2, steps);
  for (Eigen::Index j = 0; j < steps; ++j) directions.col(j) = (points[j + 1] - points[j]).normalized();
  return oneEpisode(Eigen::MatrixXd::Map(points.front().data(), 2, steps), directions,
                    atGoal(path.rightCols<1>()) ? 1 : 0);
}

Rollout rollOut(Conditional& policy, const Eigen::Vector2d& start) {
  const Eigen::Index max_steps = std::lround(kMaxLength / kStep);
  Path path(2, max_steps + 1);
  path.col(0) = start;
  Eigen::Index steps = 0;
  for (; steps < max_steps && !atGoal(path.col(steps)); ++steps) {
    policy.condition(path.col(steps));
    path.col(steps + 1) = path.col(steps) + kStep * policy.regression().head<2>().normalized();
  }
  const bool arrived = atGoal(path.col(steps));
  return {path.leftCols(steps + 1), arrived, arrived ? kStep * steps : kMaxLength};
}

MethodResult tryMethod(const Eigen::MatrixXd& samples, const Eigen::VectorXd& weights,
                       const Settings& settings, const std::stop_token& stop) {
  const std::array<Eigen::Vector2d, 5> offsets{{{0, 0}, {-0.2, 0}, {0.2, 0}, {0, -0.2}, {0, 0.2}}};
  Random random(settings.seed, Stream::Trial);
  MethodResult result;
  std::vector<double> lengths;
  for (int fit = 0; fit < settings.fits; ++fit) {
    const EmSettings em{.components = settings.components, .seed = random.seed()};
    result.models.push_back(fitWeightedGmm(samples, weights, em, {}, stop).model);
    Conditional policy(result.models.back(), 2);
    for (const Eigen::Vector2d& offset : offsets) {
      result.rollouts.push_back(rollOut(policy, kStart + offset));
      lengths.push_back(result.rollouts.back().length);
    }
  }
  std::ranges::sort(lengths);
  result.median_length = (lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2]) / 2;
  result.arrived =
      static_cast<double>(std::ranges::count_if(result.rollouts, &Rollout::arrived)) / lengths.size();
  return result;
}

}  // namespace

Result compare(const std::vector<Demonstration>& demonstrations, const Settings& settings,
               const std::stop_token& stop) {
  if (settings.fits < 1) throw Error("The number of fits is {} but must be at least 1.", settings.fits);
  // Resampling multiplies the points of a path that jumps about, so the file's size does not bound the work.
  constexpr double kMaxTotalLength = 20'000;
  double total_length = 0;
  for (const Demonstration& demonstration : demonstrations) total_length += lengthOf(demonstration.path);
  if (total_length > kMaxTotalLength) {
    throw Error(
        "The demonstrations are {:.0f} long in all, but the limit is {}. Use fewer, and give each path's "
        "points in order.",
        total_length, kMaxTotalLength);
  }
  std::vector<Transitions> episodes(demonstrations.size());
  std::ranges::transform(demonstrations, episodes.begin(), stepsAlong, &Demonstration::path);
  const Transitions transitions = concatenate(episodes);
  if (std::ranges::none_of(transitions.episodes, &EpisodeRange::reward)) {
    throw Error(
        "Cannot fit a value function: none of the {} demonstrations ends within {} of the goal at ({}, {}), "
        "so "
        "every reward is zero. Include at least one that does.",
        demonstrations.size(), kGoalRadius, kGoal.x(), kGoal.y());
  }

  const Evaluation evaluation = evaluatePolicy(transitions, {settings.kernel}, {}, stop);
  const Eigen::VectorXd weights = sampleWeights(advantages(transitions, evaluation.values), settings.weights);
  const Eigen::MatrixXd samples = transitions.joint();
  return {tryMethod(samples, Eigen::VectorXd::Ones(weights.size()), settings, stop),
          tryMethod(samples, weights, settings, stop), evaluation.function,
          effectiveSampleSize(weights) / weights.size()};
}

}  // namespace blindplug::two_teachers
