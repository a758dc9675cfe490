#pragma once

#include "core/planning/outlook.h"

namespace blindplug {

/// The work that a search may do.
struct PlanBudget {
  int sketches = 0;  ///< to start from
  int changes = 0;   ///< to try; each costs a forecast
};

/// The best plan found by random changes that are kept if they help. The best sketches race in heats, of
/// which each drops the worse half. So does the plan `so_far`, which may be empty only if there are sketches.
Plan searchPlan(const Outlook& outlook, const Plan& so_far, const PlanBudget& budget, Random& random);

}  // namespace blindplug
