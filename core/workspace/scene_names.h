#pragma once

// Demonstrations, results and calibrations are grouped by their scene's name, so within a workspace a name
// must stand for one scene.

#include <span>

#include "core/workspace/workspace.h"

namespace blindplug {

/// Why using `scene` would pool it with another of its name; nothing if it would not. Where demonstrations on
/// it are already pooled with others, it may still be used.
std::optional<std::string> whyPooled(const Scene& scene, std::span<const Demonstration> demonstrations,
                                     std::span<const SceneFile> files);

/// Why a new scene may not have its name; nothing if it may.
std::optional<std::string> whyNotNamedSo(const Scene& scene, std::span<const Demonstration> demonstrations,
                                         std::span<const SceneFile> files);

/// An unused name for an edited copy: lab-2 for lab, lab-3 for lab-2, and my-scene for a bundled one.
std::string nameForCopy(const std::string& name, std::span<const Demonstration> demonstrations,
                        std::span<const SceneFile> files);

}  // namespace blindplug
