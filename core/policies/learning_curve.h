#pragma once

#include <string>
#include <vector>

#include "core/base/json_reader.h"

namespace blindplug {

/// How one round's policy did, without exploring. A failure counts as the full limit.
struct RoundScore {
  double found = 0;           ///< fraction
  double connected = 0;       ///< fraction
  double median_to_find = 0;  ///< [m]
  double mean_to_find = 0;    ///< [m]
};

/// The rounds of policy iteration, each judged on the same validation starts, which none practised from.
struct LearningCurve {
  std::string scene;
  int starts = 0;
  std::vector<RoundScore> rounds;  ///< not empty

  /// Counting from 1: the round with the shortest mean search, of those that connect about as often as the
  /// first. Practice ends at the socket, so only this guards what comes after.
  int best() const;
};

LearningCurve readLearningCurve(const JsonReader& json);
Json toJson(const LearningCurve& curve);

}  // namespace blindplug
