#pragma once

#include <filesystem>
#include <span>

#include "core/episode/referee.h"
#include "core/policies/searcher.h"
#include "core/scene/starts.h"

namespace blindplug {

/// Where searches were made. Rows of one condition with the same seed and episode had the same start and
/// noise.
struct Condition {
  std::string scene;
  StartKind start = StartKind::Random;

  auto operator<=>(const Condition&) const =
      default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

/// One episode, as a results file holds it.
struct ResultRow {
  std::string policy;
  Searcher searcher = Searcher::Unknown;
  Condition condition;
  Seed seed = 0;
  int episode = 1;  ///< from 1
  Until until = Until::Connected;
  Vec3 start = Vec3::Zero();  ///< in W
  Outcome outcome;
  std::optional<Vec3> first_contact;  ///< the plug's position, in W
  std::optional<Seed> training_seed;
  std::optional<double> straight_line = std::nullopt;  ///< see straightLineToSocket; older files lack it
};

using ResultRows = std::vector<ResultRow>;

/// A header, then a line for each row.
std::string toCsv(std::span<const ResultRow> rows);
/// Reads what toCsv wrote, also after a spreadsheet has saved it. Throws Error naming `file`, the line and
/// the cause.
ResultRows parseResults(std::string_view text, const std::string& file);
ResultRows readResults(const std::filesystem::path& path);

/// Throws Error unless results can be written there, replacing nothing but other results.
void checkResultsPath(const std::filesystem::path& path);

/// Sorts shards' rows into the order of an unsharded run. A row that is given twice counts once. Throws Error
/// if two versions of one differ, if an episode is missing, or if one name has two methods.
ResultRows mergeResults(const ResultRows& rows);

}  // namespace blindplug
