#pragma once

#include <Eigen/Core>
#include <QPolygonF>
#include <QStringList>

#include "core/statistics/box_plot.h"
#include "ui/style/theme.h"

namespace blindplug {

/// All that one plot shows. The same chart is drawn on the screen, saved as a picture, and saved as numbers.
struct Chart {
  enum class Mark { Line, Area, Dots };

  struct Range {
    double low = 0;
    double high = 1;
  };

  /// y as a function of x. One with a name is listed in a legend.
  struct Curve {
    QPolygonF points;
    PathStyle style;
    Mark mark = Mark::Line;
    QString name;
    std::vector<Range> errors = {};  ///< of y: for each point, or none at all
  };

  /// `row` and `thickness` are in rows. The label is written inside the plot, at the bar's start.
  struct Bar {
    double row = 0;
    double thickness = 0;
    Range x;
    QColor color;
    QString label;
  };

  /// The label is written at the right edge.
  struct Box {
    int row = 0;
    BoxPlot summary;
    QColor color;
    QString label;
    std::vector<double> values;  ///< each is drawn as a point
    std::optional<double> published;

    /// Points are spread over the box's height, so that equal values can be told apart.
    QPointF pointOf(std::size_t index) const;
  };

  /// A dashed line across some rows. A label is written above the topmost row, in the headroom.
  struct Limit {
    double x = 0;
    Range rows;
    QString label;
  };

  /// Places on a map, joined or not.
  struct Trace {
    QPolygonF points;
    QColor color;
    bool joined = true;
  };

  QString title;
  QString x_label;
  QString y_label;
  bool logarithmic_y = false;
  bool whole_numbers_on_x = false;
  bool legend_on_top = false;
  bool to_scale = false;              ///< a unit is as long on one axis as on the other
  QStringList rows;                   ///< if there are any, the y axis is these, numbered from 0 at the top
  bool rows_named_elsewhere = false;  ///< on the screen, by the plot beside it
  bool headroom = false;              ///< a spare row above them
  int x_steps = 4;                    ///< between ticks, roughly
  std::vector<double> logarithmic_x_ticks;  ///< with none, x is linear
  // An axis with no range fits what there is.
  std::optional<Range> x;
  std::optional<Range> y;

  std::vector<Curve> curves;
  std::vector<Bar> bars;
  std::vector<Range> gaps;  ///< of x, in which nothing was measured
  std::vector<Box> boxes;
  std::vector<Limit> limits;
  std::vector<Trace> traces;
  Eigen::ArrayXXd shares;    ///< from 0 to 1, for cells that fill both ranges, by column and row
  double fullest_share = 1;  ///< at the end of the colour map
};

/// A row for each point: its series, then x and y.
std::string toCsv(const Chart& chart);

}  // namespace blindplug
