#include "sim/workflow/study/figures.h"

#include <fmt/core.h>

#include "sim/workflow/study/maps.h"

namespace blindplug {
namespace {

CurveFigure curveFigureOf(const ExperimentResults& results) {
  const Measure measure = results.experiment.distance();
  CurveFigure figure{measure, {}, {}};
  std::vector<RowGroup> rest = groupRows(results.rows);
  const auto mean_of = [&](const RowGroup& group) {
    return estimateMean(group.values(results.rows, measure));
  };
  for (const Curve& curve : results.experiment.curves) {
    CurveFigure::Series& series = figure.series.emplace_back();
    series.name = curve.name;
    for (const auto& [demonstrations, policy] : curve.policies) {
      const RowGroup& group = *std::ranges::find(rest, policy, &RowGroup::policy);
      series.searcher = group.searcher;
      series.points.push_back({demonstrations, mean_of(group)});
    }
  }
  for (const Curve& curve : results.experiment.curves) {
    for (const auto& point : curve.policies)
      std::erase_if(rest, [&](const RowGroup& group) { return group.policy == point.second; });
  }
  for (const RowGroup& group : rest)
    figure.levels.push_back({group.policy, group.searcher, mean_of(group).value});
  for (const GroupSummary& line : straightLinesOf(results.rows)) {
    if (line.measure == measure) figure.levels.push_back({kStraightLine, Searcher::Unknown, line.mean.value});
  }
  return figure;
}

}  // namespace

std::string titleOf(Measure measure) {
  if (measure == Measure::Duration) return "Time";
  return measure == Measure::DistanceToFind ? "Distance to find the socket"
                                            : "Distance from first touch to connected";
}

std::string labelOf(const RowGroup& group, std::span<const RowGroup> all) {
  const auto varies = [&](auto Condition::*part) {
    return group.searcher != Searcher::Teachers && std::ranges::any_of(all, [&](const RowGroup& other) {
             return other.searcher != Searcher::Teachers && other.condition.*part != group.condition.*part;
           });
  };
  std::string label;
  if (varies(&Condition::scene)) label += group.condition.scene + " · ";
  if (varies(&Condition::start)) label += std::string(nameOf(group.condition.start)) + " · ";
  return label + group.policy;
}

std::vector<Measure> distancesOf(const Experiment& experiment) {
  if (experiment.until == Until::Found || !experiment.searches()) return {experiment.distance()};
  return {Measure::DistanceToFind, Measure::DistanceToConnect};
}

BoxFigure boxFigureOf(const ExperimentResults& results, Measure measure) {
  BoxFigure figure{measure, {}};
  const std::vector<RowGroup> groups = groupRows(results.rows);
  for (const RowGroup& group : groups) {
    if (std::ranges::count(group.measures(), measure) == 0) continue;
    const std::vector<double> values = group.values(results.rows, measure);
    figure.rows.push_back({labelOf(group, groups), group, values, boxPlotOf(values),
                           measure == results.experiment.distance()
                               ? results.experiment.publishedMedian(group)
                               : std::nullopt});
  }
  if (measure != Measure::DistanceToFind) return figure;
  for (const GroupSummary& line : straightLinesOf(results.rows)) {
    const auto shares = [&](const BoxFigure::Row& row) {
      return row.group.condition == line.group.condition;
    };
    const auto first = static_cast<int>(std::ranges::find_if(figure.rows, shares) - figure.rows.begin());
    const auto count = static_cast<int>(std::ranges::count_if(figure.rows, shares));
    figure.limits.push_back({first, first + count - 1, line.median->value});
  }
  return figure;
}

std::vector<Figure> figuresOf(const ExperimentResults& results) {
  const Experiment& experiment = results.experiment;
  std::vector<Measure> measures = distancesOf(experiment);
  measures.push_back(Measure::Duration);
  std::vector<Figure> figures;
  if (!experiment.curves.empty())
    figures.push_back(
        {experiment.name + "-curves", "Mean distance by demonstrations", curveFigureOf(results)});
  for (const Measure measure : measures)
    figures.push_back({fmt::format("{}-{}", experiment.name, nameOf(measure)), titleOf(measure),
                       boxFigureOf(results, measure)});
  for (const MapKind kind : experiment.maps) {
    if (kind != MapKind::FirstContact && results.trails.empty()) continue;
    MapFigure map = mapOf(results, kind);
    if (!map.panels.empty())
      figures.push_back({fmt::format("{}-{}", experiment.name, nameOf(kind)), titleOf(kind), std::move(map)});
  }
  return figures;
}

Figure demonstrationsFigure(std::span<const Shown> demonstrations) {
  std::map<std::string, std::vector<const Shown*>> by_scene;
  for (const Shown& shown : demonstrations) by_scene[shown.demonstration.trial.scene.name].push_back(&shown);
  const auto& [scene, most] =
      *std::ranges::max_element(by_scene, {}, [](const auto& entry) { return entry.second.size(); });
  return {"demonstrations",
          fmt::format("The starts and paths of {} on {}", counted(most.size(), "demonstration"), scene),
          mapOf(most)};
}

}  // namespace blindplug
