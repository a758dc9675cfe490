#pragma once

#include <Eigen/Core>
#include <vector>

namespace blindplug {

/// The columns [begin, end) of one episode.
struct EpisodeRange {
  Eigen::Index begin = 0;
  Eigen::Index end = 0;
  double reward = 0;  ///< earned by the last action. A failure has 0: it just ends, and is not a goal.
};

/// Experience to learn from. In column j the agent was in `states.col(j)` and took `actions.col(j)`. That
/// led to the state in column j + 1 with no reward or, in an episode's last column, to the episode's end.
struct Transitions {
  Eigen::MatrixXd states;
  Eigen::MatrixXd actions;
  std::vector<EpisodeRange> episodes;  ///< in order, none empty, together covering every column

  Eigen::Index size() const { return states.cols(); }

  /// The samples of a policy's mixture: each action stacked on its state.
  Eigen::MatrixXd joint() const;

  /// The one-step backup of `values`:  r_j + γ V_{j+1}, with V = 0 after an episode's end.
  Eigen::VectorXd backUp(const Eigen::VectorXd& values, double discount) const;

  /// Throws Error unless the sizes agree, every number is finite and no reward is negative.
  void validate() const;
};

/// One episode, with a column per step. An episode of no steps gives no transitions.
Transitions oneEpisode(Eigen::MatrixXd states, Eigen::MatrixXd actions, double reward);

/// The episodes of all the parts, in order.
Transitions concatenate(const std::vector<Transitions>& parts);

}  // namespace blindplug
