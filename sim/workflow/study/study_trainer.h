#pragma once

#include "sim/workflow/study/study_cache.h"
#include "sim/workflow/study/study_results.h"

namespace blindplug {

/// The contents of the workspace's policies that the study runs as they are. Throws Error if one is missing.
std::string storedPoliciesOf(const Study& study, const Workspace& workspace);

/// Gives `results` a team for each policy that an experiment names, and settings that say what it learned
/// from.
void trainTeams(const Study& study, const Workspace& workspace, const StudyCache& cache,
                StudyResults& results, const Job& job);

}  // namespace blindplug
