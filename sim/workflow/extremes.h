#pragma once

#include "sim/workflow/job.h"
#include "sim/workflow/trail.h"

namespace blindplug {

/// The best and the worst demonstrations under a value function, as in the paper's Figure 8.
struct Extremes {
  static constexpr std::size_t kEach = 5;

  struct Entry {
    std::string id;
    double mean_value = 0;  ///< of V over the steps that training takes from it
    Trail trail;
  };

  std::vector<Entry> best;   ///< highest first
  std::vector<Entry> worst;  ///< lowest first
};

/// None is in both lists, so few demonstrations make short ones. Broken recordings are left out with a
/// warning.
Extremes findExtremes(const Workspace& workspace, const std::vector<Demonstration>& demonstrations,
                      const ValueFunction& value, const Job& job);

}  // namespace blindplug
