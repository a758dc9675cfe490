#pragma once

#include "core/learning/transitions.h"
#include "core/policies/experience.h"
#include "sim/workflow/train.h"

namespace blindplug {

/// One round of fitted policy iteration on experience of the socket search. It sets the policy's settings,
/// model and value function. Throws Error or Cancelled.
Trained learn(const Experience& experience, const TrainingSettings& settings, const Job& job,
              const CurvesViewer& on_curves);

}  // namespace blindplug
