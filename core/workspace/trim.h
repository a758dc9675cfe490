#pragma once

// Trimming changes a demonstration's description alone. Each function throws Error, and then changes nothing.

#include "core/workspace/workspace.h"

namespace blindplug {

/// Leaves out the first `samples` of the recording, in place of any that were left out before.
void trimStart(const Workspace& workspace, const std::string& id, int samples);

/// Keeps only the first `samples` of the recording, and judges it again by those. If that cuts off what
/// decided it, it is excluded, like any search that was stopped early: it shows neither success nor failure.
void trimEnd(const Workspace& workspace, const std::string& id, int samples);

/// Brings back the whole recording and its outcome, and lifts an exclusion that the trim caused.
void untrim(const Workspace& workspace, const std::string& id);

}  // namespace blindplug
