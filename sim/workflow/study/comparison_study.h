#pragma once

#include "sim/workflow/study/study_results.h"

namespace blindplug {

/// One comparison, as an experiment.
Experiment experimentOf(const std::vector<std::string>& policies, const TrialSeries& series);

/// Runs it. The workspace's teachers stand beside the policies where they faced the same task: this scene,
/// from random starts. Programs' failures go to the job as problems.
StudyResults compareAsStudy(const Workspace& workspace, const std::vector<PolicyChoice>& policies,
                            const TrialSeries& series, const Job& job);

}  // namespace blindplug
