#pragma once

#include <stop_token>

#include "core/policies/experience.h"
#include "core/workspace/workspace.h"

namespace blindplug {

/// Differs from build to build, so that nothing cached by one is trusted by another.
std::size_t programHash();

/// A finished demonstration, replayed through the filter and resampled.
/// Throws Error if it is broken or empty.
///
/// The result is kept in the workspace's `cache/` with a hash of the samples, the trial and the running
/// program, so it is never stale. A cache that cannot be read or written only costs time.
Experience cachedExperience(const Workspace& workspace, const Demonstration& demonstration,
                            const std::stop_token& stop);

}  // namespace blindplug
