#include "sim/workflow/study/figures.h"

#include <fmt/core.h>

#include "sim/workflow/study/maps.h"

namespace blindplug {
namespace {

std::string titleOf(Measure measure) {
  if (measure == Measure::Duration) return "Time";
  return measure == Measure::DistanceToFind ? "Distance to find the socket"
                                            : "Distance from first touch to connected";
}

}  // namespace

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
  return figure;
}

std::vector<Figure> figuresOf(const ExperimentResults& results) {
  const Experiment& experiment = results.experiment;
  std::vector<Measure> measures = distancesOf(experiment);
  measures.push_back(Measure::Duration);
  std::vector<Figure> figures;
  figures.reserve(measures.size() + experiment.maps.size());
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
