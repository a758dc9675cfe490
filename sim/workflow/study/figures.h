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

  /// The median of the open-eyed straight line, for the rows of one condition.
  struct Limit {
    int first_row = 0;
    int last_row = 0;
    double median = 0;
  };

  Measure measure{};
  std::vector<Row> rows;
  std::vector<Limit> limits = {};
};

/// The mean distance against the number of demonstrations.
struct CurveFigure {
  struct Point {
    int demonstrations = 0;
    Estimate mean;
  };

  struct Series {
    std::string name;
    Searcher searcher = Searcher::Unknown;
    std::vector<Point> points;
  };

  /// The mean of what is on no curve: another policy, or the open-eyed straight line.
  struct Level {
    std::string name;
    Searcher searcher = Searcher::Unknown;
    double mean = 0;
  };

  Measure measure{};
  std::vector<Series> series;
  std::vector<Level> levels;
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
  std::variant<BoxFigure, CurveFigure, MapFigure> content;
};

std::string titleOf(Measure measure);

/// The name of a group, with its scene or start where the rows have several.
std::string labelOf(const RowGroup& group, std::span<const RowGroup> all);

/// The distances that the experiment is about.
std::vector<Measure> distancesOf(const Experiment& experiment);

BoxFigure boxFigureOf(const ExperimentResults& results, Measure measure);

/// Any curves, box plots of distance and time, then the maps that the experiment asks for and its results
/// allow.
std::vector<Figure> figuresOf(const ExperimentResults& results);

/// The paper's Figure 3: starts and paths in the scene that has the most demonstrations. They are not empty.
Figure demonstrationsFigure(std::span<const Shown> demonstrations);

}  // namespace blindplug
