#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <functional>

#include "ui/plots/chart.h"

class QCustomPlot;

namespace blindplug {

/// A titled chart in the window's theme, with a menu that saves it. Fill it between clear() and finish(), or
/// give it a whole chart.
class Plot : public QWidget {
 public:
  using Mark = Chart::Mark;
  using Range = Chart::Range;
  /// Is told which box, and which of its values.
  using PointClicked = std::function<void(std::size_t box, std::size_t value)>;

  Plot(const QString& title, const QString& x_label, const QString& tip);

  void useLogarithmicY() { chart_.logarithmic_y = true; }
  void useWholeNumbersOnX() { chart_.whole_numbers_on_x = true; }
  void putLegendOnTop() { chart_.legend_on_top = true; }
  void useFewTicksOnX() { chart_.x_steps = 3; }
  void setRows(const QStringList& names) { chart_.rows = names; }
  /// A few words beside the title, such as the latest value.
  void setReadout(const QString& text) { readout_->setText(text); }
  void onPointClicked(PointClicked clicked) { clicked_ = std::move(clicked); }

  /// Shows why there is nothing to plot, until the next finish().
  void explain(const QString& text);

  void clear();
  void addCurve(const QPolygonF& points, const PathStyle& style, Mark mark = Mark::Line,
                const QString& name = {});
  void addBar(double row, double thickness, Range x, const QColor& color, const QString& label = {});
  /// Hatches the plot's whole height, where there is no measurement.
  void addGap(Range x) { chart_.gaps.push_back(x); }
  void finish(std::optional<Range> x = {}, std::optional<Range> y = {});

  /// It keeps its own title.
  void setChart(Chart chart);
  const Chart& chart() const { return chart_; }
  /// Where a point of the chart is in this widget.
  QPoint pixelOf(const QPointF& point) const;

 protected:
  void contextMenuEvent(QContextMenuEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  std::optional<std::pair<std::size_t, std::size_t>> pointNear(const QPoint& pixel) const;

  Chart chart_;
  PointClicked clicked_;
  QLabel* readout_;
  QLabel* explanation_;
  QStackedWidget* pages_;
  QCustomPlot* plot_;
};

/// The values against their numbers, counting from `first`.
QPolygonF numbered(const std::vector<double>& values, std::size_t first = 1);

/// Lays plots side by side in `parent`.
QBoxLayout* arrangePlots(QWidget* parent, std::initializer_list<QWidget*> plots);

}  // namespace blindplug
