#pragma once

#include <stop_token>

#include "core/learning/transitions.h"
#include "core/policies/variation.h"

namespace blindplug {

/// Improves a search policy from batches of its own rollouts: an evolution strategy with a fitted critic. It
/// is not Q-EM, and runs no EM.
///
/// It explores in the mixture's parameters: rollouts 2p and 2p + 1 follow the policy varied by +ε_p and −ε_p.
/// Given the same start and noise, their luck cancels. One of the varied directions is built in, not learned:
/// a blend towards heading for the socket. Fitted policy evaluation gives each rollout i an advantage A_ik
/// for each component k, and the component moves along the advantage-weighted sum of its variations,
///
///   Σ_p d_pk ε_pk,   d_p = A_2p − A_2p+1.
///
/// Luck makes most of an advantage. So the step is measured in its standard errors, and taken as far as it
/// is sure. The mixture is never fitted again: fitted again and again to its own rollouts, it blurs.
class Improver {
 public:
  Improver(Gmm model, int pairs, Seed seed);

  /// The running average of the steps, in which much of their noise cancels.
  Gmm model() const { return varied(first_, average_); }

  int batchSize() const { return 2 * static_cast<int>(noise_.size()); }
  /// The mixture that this rollout of the batch is to follow.
  Gmm explorer(int rollout) const;

  /// Takes one step, and begins a new batch. `rollouts` are from rolloutOf, in order. Throws Cancelled.
  void improve(const std::vector<Transitions>& rollouts, const std::stop_token& stop = {});

 private:
  void drawBatch();
  Eigen::VectorXd surprises(const std::vector<Transitions>& rollouts, const std::stop_token& stop);
  Eigen::MatrixXd componentAdvantages(const Eigen::VectorXd& surprises) const;

  Gmm first_;
  VariationSource source_;
  Random random_;
  Variation centre_;  ///< of the exploration
  Variation average_;
  Variation spreads_;
  std::vector<Variation> noise_;      ///< ε for each pair, before it is scaled by the spreads
  std::vector<Transitions> batches_;  ///< the last few, newest first, which the critic learns from
};

}  // namespace blindplug
