#pragma once

#include "core/statistics/inference.h"
#include "core/study/results.h"

namespace blindplug {

enum class Measure { DistanceToFind, DistanceToConnect, Duration, Found, Connected };

template <>
inline constexpr auto kNames<Measure> =
    std::to_array<Named<Measure>>({{Measure::DistanceToFind, "distance_to_find_m"},
                                   {Measure::DistanceToConnect, "distance_to_connect_m"},
                                   {Measure::Duration, "duration_s"},
                                   {Measure::Found, "found"},
                                   {Measure::Connected, "connected"}});

constexpr bool isRate(Measure measure) {
  return measure == Measure::Found || measure == Measure::Connected;
}

/// A failure counts as the full distance.
double valueOf(const ResultRow& row, Measure measure);

/// The rows of one policy in one condition.
struct RowGroup {
  std::string policy;
  Searcher searcher = Searcher::Unknown;
  Condition condition;
  Until until = Until::Connected;
  std::vector<std::size_t> rows;  ///< their places in the results

  Measure success() const { return until == Until::Found ? Measure::Found : Measure::Connected; }
  std::vector<double> values(const ResultRows& all, Measure measure) const;
  /// Connections have all five; searches that end on finding lack the two of connecting.
  std::vector<Measure> measures() const;
};

/// Conditions in the order in which they first appear, and within each the policies likewise.
std::vector<RowGroup> groupRows(const ResultRows& rows);

struct GroupSummary {
  RowGroup group;
  Measure measure{};
  Estimate mean;                      ///< or rate
  std::optional<Estimate> median;     ///< not of a rate
  std::optional<Estimate> ninetieth;  ///< percentile, likewise
  /// The least and the largest mean of any one training seed, if there are several.
  std::optional<Interval> over_seeds;
};

inline constexpr auto kStraightLine = "open-eyed straight line";

/// The limit of the distance to find, as if it were a policy named kStraightLine: for each condition in which
/// policies' rows have it, over their trials. The groups' places are not in `rows`; they only count the
/// trials.
std::vector<GroupSummary> straightLinesOf(const ResultRows& rows);

/// `first` less `second`, in the trials that both were given.
struct PairedDifference {
  Condition condition;
  std::string first;
  std::string second;
  Measure measure{};
  int pairs = 0;
  Estimate mean;
  double uncorrected_p = 1;
  TestResult test;  ///< corrected for all the comparisons of this measure in the results
};

struct Analysis {
  std::vector<GroupSummary> summaries;
  std::vector<GroupSummary> straight_lines;
  std::vector<PairedDifference> differences;
};

Analysis analyze(const ResultRows& rows);

std::string summariesCsv(const Analysis& analysis);
std::string differencesCsv(const Analysis& analysis);

/// a − b, such that differences which are equal in a results file's digits are equal here, and so tie in
/// ranks.
inline double roundedDifference(double a, double b) {
  constexpr double kSteps = 1e8;
  return std::round((a - b) * kSteps) / kSteps;
}

}  // namespace blindplug
