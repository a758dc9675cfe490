#pragma once

#include <Eigen/Core>

#include "core/base/names.h"
#include "core/learning/transitions.h"

namespace blindplug {

struct AdvantageSettings {
  double discount = 0.99;  ///< γ, as used to fit the values
  double lambda = 0;       ///< in [0, 1]; 0 is the paper's TD error
  /// Divide by V. V decays geometrically away from the goal, and with it the errors, which would otherwise
  /// rank every early step, good or bad, in the middle.
  bool relative = false;
};

/// How much better than expected each action turned out, given V at each state:
///   A_j = δ_j + γ λ A_{j+1} within an episode,   δ_j = r_j + γ V_{j+1} − V_j.
Eigen::VectorXd advantages(const Transitions& transitions, const Eigen::VectorXd& values,
                           const AdvantageSettings& settings = {});

/// How advantages become weights in [0, 1]. The paper does not say,
/// and it decides whether Q-EM does anything.
enum class Weighting {
  Rank,    ///< (rank / n)^power, ranks counting from 1; ties share their mean rank
  MinMax,  ///< (A − min) / (max − min); a few extreme advantages flatten the rest
  Exp,     ///< ∝ exp(z / temperature), with z the advantage in robust standard deviations, clipped to ±3
};

template <>
inline constexpr auto kNames<Weighting> = std::to_array<Named<Weighting>>({{Weighting::Rank, "rank"},
                                                                           {Weighting::MinMax, "minmax"},
                                                                           {Weighting::Exp, "exp"}});

struct WeightSettings {
  Weighting weighting = Weighting::Rank;
  double rank_power = 1;
  double temperature = 1;
};

/// The weights q_j of Q-EM. Equal advantages give equal, positive weights. Throws Error.
Eigen::VectorXd sampleWeights(const Eigen::VectorXd& advantages, const WeightSettings& settings = {});

/// (Σ q)² / Σ q²: how many equally weighted samples would carry as much information. Near the number of
/// samples, Q-EM is ordinary EM.
double effectiveSampleSize(const Eigen::VectorXd& weights);

}  // namespace blindplug
