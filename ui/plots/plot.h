#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

#include "core/statistics/box_plot.h"
#include "ui/style/theme.h"

class QCustomPlot;

namespace blindplug {

/// A titled plot in the window's theme. Fill it between clear() and finish(). No QCustomPlot type leaves its
/// source file.
class Plot : public QWidget {
 public:
  enum class Mark { Line, Area, Dots };

  struct Range {
    double low = 0;
    double high = 1;
  };

  Plot(const QString& title, const QString& x_label, const QString& tip);

  void useLogarithmicY();
  void useWholeNumbersOnX();
  /// Turns the y axis into named rows, numbered from 0 at the top.
  void setRows(const QStringList& names);
  /// A few words beside the title, such as the latest value.
  void setReadout(const QString& text);

  /// Shows why there is nothing to plot, until the next finish().
  void explain(const QString& text);

  void clear();
  /// A curve with a name is listed in a legend.
  void addCurve(const QPolygonF& points, const PathStyle& style, Mark mark = Mark::Line,
                const QString& name = {});
  /// `row` and `thickness` are in rows. The label is written inside the plot, at the bar's start.
  void addBar(double row, double thickness, Range x, const QColor& color, const QString& label = {});
  /// Hatches the plot's whole height, where there is no measurement.
  void addGap(Range x);
  /// The label is written at the right edge.
  void addBox(int row, const BoxPlot& box, const QColor& color, const QString& label);
  /// An axis with no range fits what was added.
  void finish(std::optional<Range> x = {}, std::optional<Range> y = {});

 private:
  void addLabel(const QPointF& place, Qt::Alignment alignment, const QString& text);

  QLabel* readout_;
  QLabel* explanation_;
  QStackedWidget* pages_;
  QCustomPlot* plot_;
  int rows_ = 0;
};

/// The values against their numbers, counting from `first`.
QPolygonF numbered(const std::vector<double>& values, std::size_t first = 1);

/// Lays plots side by side in `parent`.
QBoxLayout* arrangePlots(QWidget* parent, std::initializer_list<QWidget*> plots);

}  // namespace blindplug
