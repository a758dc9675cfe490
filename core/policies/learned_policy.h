#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json_reader.h"
#include "core/base/random.h"
#include "core/learning/gmm.h"
#include "core/learning/value_function.h"
#include "core/learning/weights.h"
#include "core/policies/learning_curve.h"

namespace blindplug {

enum class Method {
  Gmm,
  Qem,
  Qgreedy,  ///< Q-EM on noisy searches by Greedy, with no demonstrations
};

template <>
inline constexpr auto kNames<Method> =
    std::to_array<Named<Method>>({{Method::Gmm, "gmm"}, {Method::Qem, "qem"}, {Method::Qgreedy, "qgreedy"}});

struct TrainingSettings {
  static constexpr int kMostComponents = 300;
  static constexpr int kMostFits = 10;
  static constexpr int kMostRounds = 50;
  static constexpr int kFewestRollouts = 10;
  static constexpr int kMostRollouts = 10'000;

  Method method = Method::Qem;
  std::optional<int> components;  ///< in each fit; none: BIC chooses
  int fits = 3;                   ///< from different EM seeds, pooled into one mixture
  Weighting weighting = Weighting::Rank;
  double discount = 0.99;       ///< γ, for each step of the resampled path
  double lambda = 0.9;          ///< of the λ-return in the advantage; 0 gives the paper's one-step TD error
  double kernel_width = 0.025;  ///< of the value regression, in position [m]
  Seed seed = 1;
  bool insertion = true;  ///< whether to learn the insertion policy too
  int rounds = 1;  ///< of policy iteration. The first is the paper's; each later one practises in simulation
  int rollouts = 1500;  ///< in each later round
};

/// A search policy, with what made it.
struct LearnedPolicy {
  std::string name;
  TrainingSettings settings;
  std::vector<std::string> demonstrations;  ///< their IDs
  Gmm model;                                ///< on [direction (3), most likely state (3), entropy]
  /// Over [most likely state (3), entropy], thinned. A GMM has none if no demonstration connected.
  std::optional<ValueFunction> value;
  /// See insertion.h. None if it was not asked for, or the pins hardly ever entered.
  std::optional<Gmm> insertion = std::nullopt;
  std::optional<LearningCurve> learning_curve = std::nullopt;  ///< none after a single round
};

LearnedPolicy readLearnedPolicy(const JsonReader& json, std::string name);
Json toJson(const LearnedPolicy& policy);

}  // namespace blindplug
