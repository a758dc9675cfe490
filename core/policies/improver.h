#pragma once

#include <stop_token>

#include "core/learning/transitions.h"
#include "core/policies/variation.h"

namespace blindplug {

/// Improves a search policy from batches of its own rollouts.
///
/// It explores in the mixture's parameters: rollouts 2p and 2p + 1 follow the policy varied by +ε_p and −ε_p.
/// Given the same start and noise, their luck cancels. Fitted policy evaluation gives each rollout i an
/// advantage A_ik for each component k. With weights q linear in A, Q-EM's M-step moves the component by
///
///   Σ_i q_ik ε_ik / Σ_i q_ik  ∝  Σ_p d_pk ε_pk,   d_p = A_2p − A_2p+1.
///
/// That step is tiny, since luck makes most of an advantage. So it is measured in its standard errors, and
/// taken as far as it is sure. There is no E-step: a mixture fitted again and again to its own rollouts
/// blurs.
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
