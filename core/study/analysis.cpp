#include "core/study/analysis.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/base/table.h"
#include "core/statistics/box_plot.h"

namespace blindplug {
namespace {

std::optional<Interval> rangeOverSeeds(const ResultRows& rows, const RowGroup& group, Measure measure) {
  std::map<std::optional<Seed>, std::vector<double>> by_seed;
  for (const std::size_t i : group.rows) by_seed[rows[i].training_seed].push_back(valueOf(rows[i], measure));
  if (by_seed.size() < 2) return std::nullopt;
  std::vector<double> means;
  means.reserve(by_seed.size());
  for (const auto& [seed, values] : by_seed) means.push_back(estimateMean(values).value);
  return Interval{std::ranges::min(means), std::ranges::max(means)};
}

GroupSummary summaryOf(const RowGroup& group, Measure measure, std::span<const double> values) {
  if (isRate(measure)) return {group, measure, estimateRate(values), {}, {}, {}};
  return {group, measure, estimateMean(values), estimateMedian(values), estimateQuantile(values, kNinetieth),
          {}};
}

void addDifferences(const ResultRows& rows, const RowGroup& first, const RowGroup& second,
                    std::vector<PairedDifference>& differences) {
  std::map<std::pair<Seed, int>, std::size_t> partners;
  for (const std::size_t i : second.rows) partners[{rows[i].seed, rows[i].episode}] = i;
  for (const Measure measure : first.measures()) {
    std::vector<double> values;
    for (const std::size_t i : first.rows) {
      if (const auto partner = partners.find({rows[i].seed, rows[i].episode}); partner != partners.end())
        values.push_back(
            roundedDifference(valueOf(rows[i], measure), valueOf(rows[partner->second], measure)));
    }
    if (values.empty()) return;
    const TestResult test = signedRankTest(values);
    differences.push_back(
        {first.condition, first.policy, second.policy, measure, static_cast<int>(values.size()),
         isRate(measure) ? estimateRateDifference(values) : estimateMean(values), test.p, test});
  }
}

std::string cellsOf(const std::optional<Interval>& interval) {
  return interval ? fmt::format("{:.6g},{:.6g}", interval->low, interval->high) : ",";
}

std::string cellsOf(const std::optional<Estimate>& estimate) {
  return estimate ? fmt::format("{:.6g},{}", estimate->value, cellsOf(estimate->interval)) : ",,";
}

std::string cellsOf(const Condition& condition) {
  return fmt::format("{},{}", csvText(condition.scene), nameOf(condition.start));
}

}  // namespace

double valueOf(const ResultRow& row, Measure measure) {
  switch (measure) {
    case Measure::DistanceToFind:
      return row.outcome.distanceToFind();
    case Measure::DistanceToConnect:
      return row.outcome.distanceToConnect();
    case Measure::Duration:
      return row.outcome.duration;
    case Measure::Found:
      return row.outcome.found ? 1 : 0;
    case Measure::Connected:
      break;
  }
  return row.outcome.connected ? 1 : 0;
}

std::vector<double> RowGroup::values(const ResultRows& all, Measure measure) const {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const std::size_t i : rows) values.push_back(valueOf(all[i], measure));
  return values;
}

std::vector<Measure> RowGroup::measures() const {
  if (until == Until::Found) return {Measure::Found, Measure::DistanceToFind, Measure::Duration};
  return {Measure::Found, Measure::DistanceToFind, Measure::Connected, Measure::DistanceToConnect,
          Measure::Duration};
}

std::vector<RowGroup> groupRows(const ResultRows& rows) {
  std::vector<RowGroup> groups;
  std::map<std::tuple<std::string, Condition, Until>, std::size_t> places;
  std::map<Condition, std::size_t> first_seen;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ResultRow& row = rows[i];
    const auto [place, is_new] = places.try_emplace({row.policy, row.condition, row.until}, groups.size());
    if (is_new) groups.push_back({row.policy, row.searcher, row.condition, row.until, {}});
    groups[place->second].rows.push_back(i);
    first_seen.try_emplace(row.condition, i);
  }
  std::ranges::stable_sort(groups, {}, [&](const RowGroup& group) { return first_seen[group.condition]; });
  return groups;
}

std::vector<GroupSummary> straightLinesOf(const ResultRows& rows) {
  ResultRows trials;
  std::set<std::tuple<Condition, Seed, int>> seen;
  for (const ResultRow& row : rows) {
    if (row.searcher == Searcher::Teachers || !row.straight_line) continue;
    if (!seen.emplace(row.condition, row.seed, row.episode).second) continue;
    trials.push_back({kStraightLine,
                      Searcher::Unknown,
                      row.condition,
                      row.seed,
                      row.episode,
                      Until::Found,
                      row.start,
                      {.found = true, .search_path = *row.straight_line},
                      {},
                      {}});
  }
  std::vector<GroupSummary> lines;
  for (const RowGroup& group : groupRows(trials))
    lines.push_back(summaryOf(group, Measure::DistanceToFind, group.values(trials, Measure::DistanceToFind)));
  return lines;
}

Analysis analyze(const ResultRows& rows) {
  Analysis analysis;
  const std::vector<RowGroup> groups = groupRows(rows);
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    for (const Measure measure : group->measures()) {
      analysis.summaries.push_back(summaryOf(*group, measure, group->values(rows, measure)));
      analysis.summaries.back().over_seeds = rangeOverSeeds(rows, *group, measure);
    }
    for (auto other = std::next(group); other != groups.end() && other->condition == group->condition;
         ++other) {
      if (other->until == group->until) addDifferences(rows, *group, *other, analysis.differences);
    }
  }
  analysis.straight_lines = straightLinesOf(rows);
  std::map<Measure, std::vector<TestResult*>> families;
  for (PairedDifference& difference : analysis.differences)
    families[difference.measure].push_back(&difference.test);
  for (const auto& [measure, family] : families) correctByHolm(family);
  return analysis;
}

std::string summariesCsv(const Analysis& analysis) {
  std::string csv =
      "policy,scene,start,measure,episodes,mean,mean_low,mean_high,median,median_low,median_high,"
      "least_seed_mean,largest_seed_mean,p90,p90_low,p90_high\n";
  for (const auto* summaries : {&analysis.summaries, &analysis.straight_lines}) {
    for (const auto& [group, measure, mean, median, ninetieth, over_seeds] : *summaries) {
      csv += fmt::format("{},{},{},{},{},{},{},{}\n", csvText(group.policy), cellsOf(group.condition),
                         nameOf(measure), group.rows.size(), cellsOf(mean), cellsOf(median),
                         cellsOf(over_seeds), cellsOf(ninetieth));
    }
  }
  return csv;
}

std::string differencesCsv(const Analysis& analysis) {
  std::string csv = "first,second,scene,start,measure,pairs,mean_difference,low,high,p,p_holm\n";
  for (const PairedDifference& d : analysis.differences) {
    csv += fmt::format("{},{},{},{},{},{},{:.6g},{:.6g}\n", csvText(d.first), csvText(d.second),
                       cellsOf(d.condition), nameOf(d.measure), d.pairs, cellsOf(d.mean), d.uncorrected_p,
                       d.test.p);
  }
  return csv;
}

}  // namespace blindplug
