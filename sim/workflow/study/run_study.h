#pragma once

#include "sim/workflow/study/study_results.h"

namespace blindplug {

/// Trains the study's policies and runs its experiments, writing `study.json` and each experiment's CSV into
/// `out`.
///
/// It learns from the workspace `own` without changing it, or else has synthetic teachers fill
/// `out`/workspace. Each policy and each condition is kept in `out`/cache as it is finished, so a study that
/// was interrupted goes on from there, to the same results. A folder that holds results of anything else is
/// refused.
StudyResults runStudy(const Study& study, const std::optional<Workspace>& own,
                      const std::filesystem::path& out, const Job& job);

/// Differs if the study, its seed, or what it takes from `own` does.
std::string identityOf(const Study& study, const std::optional<Workspace>& own);

/// Where a study's demonstrations are.
Workspace studyWorkspace(const std::optional<Workspace>& own, const std::filesystem::path& out);

}  // namespace blindplug
