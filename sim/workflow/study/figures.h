#pragma once

// What a study's figures show, apart from how they are drawn. Lengths are in metres.

#include <variant>

#include "core/statistics/box_plot.h"
#include "sim/workflow/study/study_results.h"

namespace blindplug {

/// One measure of every episode, with a row for each policy in each condition.
struct BoxFigure {
  struct Row {
    std::string label;
    RowGroup group;
    std::vector<double> values;  ///< for each of the group's rows
    BoxPlot box;
    std::optional<double> published;  ///< median
  };

  Measure measure{};
  std::vector<Row> rows;
};

using Polyline = std::vector<Vec2>;

/// Views of the room, all to one scale.
struct MapFigure {
  struct Panel {
    std::string title;
    Searcher searcher = Searcher::Unknown;
    Rect bounds;
    std::string across;  ///< the axes' labels
    std::string up;
    std::vector<Polyline> outlines;
    std::vector<Polyline> paths;
    std::vector<Vec2> points;
    /// Unless it is empty: for each cell of `bounds`, by column and row, the share of episodes that came
    /// there.
    Eigen::ArrayXXd shares;
  };

  std::vector<Panel> panels;
};

struct Figure {
  std::string name;  ///< for its files
  std::string title;
  std::variant<BoxFigure, MapFigure> content;
};

/// The name of a group, with its scene or start where the rows have several.
std::string labelOf(const RowGroup& group, std::span<const RowGroup> all);

/// The distances that the experiment is about.
std::vector<Measure> distancesOf(const Experiment& experiment);

BoxFigure boxFigureOf(const ExperimentResults& results, Measure measure);

/// Box plots of distance and time, then the maps that the experiment asks for and its results allow.
std::vector<Figure> figuresOf(const ExperimentResults& results);

/// The paper's Figure 3: starts and paths in the scene that has the most demonstrations. They are not empty.
Figure demonstrationsFigure(std::span<const Shown> demonstrations);

}  // namespace blindplug
