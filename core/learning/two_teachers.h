#pragma once

#include <Eigen/Core>
#include <array>
#include <filesystem>
#include <stop_token>
#include <vector>

#include "core/base/random.h"
#include "core/learning/gmm.h"
#include "core/learning/value_function.h"
#include "core/learning/weights.h"

// The paper's Figure 7. In the plane [−5, 5]², one teacher heads straight for the goal and then goes round an
// obstacle; the other makes a detour and then passes between the obstacles. Q-EM should join the better
// halves. Lengths are in the figure's units.

namespace blindplug::two_teachers {

/// A column per point.
using Path = Eigen::Matrix2Xd;

inline const Eigen::Vector2d kStart(0, -4.2);
inline const Eigen::Vector2d kGoal(0, 4.33);
constexpr double kGoalRadius = 0.5;
constexpr double kStep = 0.05;
/// A rollout ends at this length, and counts as this long, if it has not arrived.
constexpr double kMaxLength = 35;

struct Obstacle {
  double left, right, bottom, top;
};
/// For drawing. As in the paper, a rollout follows the regression and feels nothing.
constexpr std::array<Obstacle, 2> kObstacles{{{-3, -0.5, 2, 3}, {0.5, 3, 2, 3}}};

struct Demonstration {
  int teacher = 0;
  Path path;
};

/// Reads a CSV file with the columns episode, teacher, x and y. Throws Error.
std::vector<Demonstration> readDemonstrations(const std::filesystem::path& path);

/// Five synthetic demonstrations of each teacher's route. Label results from them as synthetic.
std::vector<Demonstration> syntheticDemonstrations(Seed seed);

struct Settings {
  Seed seed = 1;
  int fits = 12;  ///< per method, each from its own EM seed
  int components = 12;
  Kernel kernel = {Eigen::Vector2d::Constant(0.25), 64};
  WeightSettings weights = {};
};

struct Rollout {
  Path path;
  bool arrived = false;
  double length = 0;
};

struct MethodResult {
  double median_length = 0;
  double arrived = 0;             ///< fraction of the rollouts
  std::vector<Gmm> models;        ///< on [direction, position], one per fit
  std::vector<Rollout> rollouts;  ///< five per fit
};

struct Result {
  MethodResult gmm;
  MethodResult qem;
  ValueFunction value;
  double effective_fraction = 0;  ///< effective sample size of Q-EM's weights over the number of samples
};

/// Fits both methods from the same EM seeds, and follows each model's regression from the same five starts.
/// A demonstration that ends within kGoalRadius of kGoal earns a reward of 1. Throws Error or Cancelled.
Result compare(const std::vector<Demonstration>& demonstrations, const Settings& settings = {},
               const std::stop_token& stop = {});

}  // namespace blindplug::two_teachers
