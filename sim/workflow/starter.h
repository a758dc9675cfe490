#pragma once

#include "core/workspace/workspace.h"
#include "sim/workflow/job.h"

namespace blindplug {

/// Adds what is missing of a starter workspace: the synthetic teachers' demonstrations on socket A, then the
/// policies "gmm" and "qem". After cancelling, it carries on from where it was.
/// `on_saved` follows each of the three.
void makeStarterWorkspace(const Workspace& workspace, const Job& job,
                          const std::function<void()>& on_saved = {});

}  // namespace blindplug
