#pragma once

#include "sim/workflow/contender.h"
#include "sim/workflow/job.h"

namespace blindplug {

struct TeachRequest {
  static constexpr int kTeachers = 10;
  static constexpr int kMostEpisodes = 10'000;

  Scene scene;
  int teachers = kTeachers;  ///< the first so many
  int episodes = 15;         ///< for each teacher
  Seed seed = 1;
  bool top_up = false;  ///< those that this seed has already given count towards `episodes`
  /// Demonstrates in place of the scripted teachers, under its own name.
  std::optional<Contender> policy = std::nullopt;
};

/// Adds synthetic demonstrations from random starts, and returns them. Each is saved as it ends, so
/// cancelling keeps the finished ones. Asking again gives new demonstrations, not copies.
std::vector<Demonstration> teach(const Workspace& workspace, const TeachRequest& request, const Job& job);

}  // namespace blindplug
