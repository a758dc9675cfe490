#pragma once

#include "sim/workflow/study/study_results.h"
#include "sim/workflow/train.h"

namespace blindplug {

/// In an order that does not depend on when they were made. A broken one is left
/// out with a warning.
std::vector<Shown> readDemonstrations(const Workspace& workspace, const Selection& selection, const Job& job);

/// Text that differs if the demonstrations do.
std::string fingerprintOf(std::span<const Shown> demonstrations);
/// How many there are, by whom and where.
std::string describe(std::span<const Shown> demonstrations);

/// The teacher with the `rank`-th longest median search in the scene, from 1. Throws Error if there are too
/// few.
std::string worstTeacher(std::span<const Shown> demonstrations, const std::string& scene, int rank);

/// The IDs of `count` of those that the selection takes, drawn at random. With one seed, a larger draw holds
/// every smaller one. Throws Error if there are too few.
std::vector<std::string> drawDemonstrations(std::span<const Shown> demonstrations, const Selection& selection,
                                            int count, Seed seed);

/// Adds a row for each blindfolded demonstration in the scenes that the experiment names, under its group if
/// the scene has a letter.
void addTeachers(std::span<const Shown> demonstrations, ExperimentResults& results);

}  // namespace blindplug
