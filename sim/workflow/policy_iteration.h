#pragma once

#include "sim/workflow/train.h"

namespace blindplug {

/// All the rounds of fitted policy iteration. The first is `learn`. In each further one the policy practises
/// in the gathered scene and is improved; then the model is that of the learning curve's best round, and the
/// insertion policy and the value function are still the first's. Throws Error or Cancelled.
Trained iteratePolicy(const Gathered& gathered, const TrainingSettings& settings, const Job& job,
                      const CurvesViewer& on_curves);

}  // namespace blindplug
