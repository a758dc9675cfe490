#pragma once

#include <filesystem>
#include <optional>

namespace blindplug {

/// Opens the window on a workspace, or on the user's default one, and returns the exit code once it is
/// closed. Throws Error if there is no display, or if the path cannot be a workspace.
int runWindow(const std::optional<std::filesystem::path>& workspace);

}  // namespace blindplug
