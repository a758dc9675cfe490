#pragma once

#include "sim/workflow/study/study_cache.h"
#include "sim/workflow/study/study_results.h"

namespace blindplug {

using StoredPolicies = std::map<std::string, LearnedPolicy>;

/// The workspace's policies that the study runs as they are, by name. Throws Error if one is missing.
StoredPolicies storedPoliciesOf(const Study& study, const Workspace& workspace);
/// Text that differs if the policies do.
std::string fingerprintOf(const StoredPolicies& stored);

/// Gives `results` a team for each policy that an experiment names, and settings that say what it learned
/// from.
void trainTeams(const Study& study, const Workspace& workspace, const StoredPolicies& stored,
                const StudyCache& cache, StudyResults& results, const Job& job);

}  // namespace blindplug
