#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "core/learning/em.h"

namespace blindplug {

struct BicSettings {
  /// Component counts to try, rising. Counts with more parameters than the thinned data has numbers are
  /// skipped, and the climb ends once two in a row are worse than the best.
  std::vector<int> candidates = {1, 2, 4, 6, 10, 15, 20, 30, 40, 60, 80};
  /// Uses every `stride`-th sample. BIC assumes independent samples, and overshoots on neighbouring ones.
  int stride = 10;
  /// For each fit; `components` and `start` are ignored.
  EmSettings em = {};
};

struct BicScore {
  int components = 0;
  double bic = 0;  ///< (free parameters) ln n − 2 ln L; lower is better
};

struct BicResult {
  int components = 0;  ///< the count with the lowest BIC
  std::vector<BicScore> scores;
};

using BicProgress = std::function<void(const BicScore&)>;

/// Chooses how many components to fit to the columns of `samples`. Throws Error or Cancelled.
BicResult chooseComponents(const Eigen::MatrixXd& samples, const BicSettings& settings,
                           const BicProgress& progress = {}, const std::stop_token& stop = {});

}  // namespace blindplug
