#include "ui/plots/plot.h"

#include <qcustomplot.h>

#include "ui/plots/drawing.h"
#include "ui/plots/saving.h"
#include "ui/style/widgets.h"

namespace blindplug {

Plot::Plot(const QString& title, const QString& x_label, const QString& tip)
    : readout_(new ElidedLabel(Role::Hint)),
      explanation_(makeLabel({}, Role::Hint)),
      pages_(new QStackedWidget),
      plot_(new QCustomPlot) {
  setObjectName(title);
  setToolTip(plainTip(tip + " Right-click to save it."));
  chart_.title = title;
  chart_.x_label = x_label;
  readout_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  explanation_->setObjectName("explanation");
  explanation_->setAlignment(Qt::AlignCenter);
  pages_->addWidget(explanation_);
  pages_->addWidget(plot_);
  pages_->setMinimumHeight(90);
  pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* column = makeColumn(this, 0, 3);
  column->addLayout(makeRow({makeLabel(title, Role::Heading), readout_}, 1));
  column->addWidget(pages_, 1);

  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->setAttribute(Qt::WA_NoMousePropagation, false);  // lets the context menu through
  plot_->installEventFilter(this);
}

void Plot::explain(const QString& text) {
  clear();
  setReadout({});
  explanation_->setText(text);
  pages_->setCurrentWidget(explanation_);
}

void Plot::clear() {
  chart_.curves.clear();
  chart_.bars.clear();
  chart_.gaps.clear();
  chart_.boxes.clear();
  chart_.limits.clear();
}

void Plot::addCurve(const QPolygonF& points, const PathStyle& style, Mark mark, const QString& name) {
  chart_.curves.push_back({points, style, mark, name});
}

void Plot::addBar(double row, double thickness, Range x, const QColor& color, const QString& label) {
  chart_.bars.push_back({row, thickness, x, color, label});
}

void Plot::finish(std::optional<Range> x, std::optional<Range> y) {
  chart_.x = x;
  chart_.y = y;
  draw(chart_, Medium::Screen, *plot_);
  pages_->setCurrentWidget(plot_);
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setChart(Chart chart) {
  chart.title = chart_.title;
  chart_ = std::move(chart);
  finish(chart_.x, chart_.y);
}

QPoint Plot::pixelOf(const QPointF& point) const {
  const QPointF in_plot(plot_->xAxis->coordToPixel(point.x()), plot_->yAxis->coordToPixel(point.y()));
  return plot_->mapTo(this, in_plot.toPoint());
}

void Plot::contextMenuEvent(QContextMenuEvent* event) {
  if (pages_->currentWidget() == plot_) offerToSave(chart_, this, event->globalPos());
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize && chart_.to_scale) {
    plot_->setViewport(plot_->rect());
    draw(chart_, Medium::Screen, *plot_);
  }
  if (!clicked_ || (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress))
    return false;
  const auto* mouse = static_cast<const QMouseEvent*>(event);
  const auto point = pointNear(plot_->mapTo(this, mouse->pos()));
  plot_->setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
  if (point && mouse->button() == Qt::LeftButton) clicked_(point->first, point->second);
  return false;
}

std::optional<std::pair<std::size_t, std::size_t>> Plot::pointNear(const QPoint& pixel) const {
  int nearest = 10;  // [px]
  std::optional<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t box = 0; box < chart_.boxes.size(); ++box) {
    for (std::size_t value = 0; value < chart_.boxes[box].values.size(); ++value) {
      const int distance = (pixelOf(chart_.boxes[box].pointOf(value)) - pixel).manhattanLength();
      if (distance >= nearest) continue;
      nearest = distance;
      found = {box, value};
    }
  }
  return found;
}

QPolygonF numbered(const std::vector<double>& values, std::size_t first) {
  QPolygonF points;
  for (const double value : values) points << QPointF(static_cast<double>(first++), value);
  return points;
}

QBoxLayout* arrangePlots(QWidget* parent, std::initializer_list<QWidget*> plots) {
  auto* row = new QHBoxLayout(parent);
  row->setContentsMargins(12, 8, 8, 6);
  row->setSpacing(14);
  for (QWidget* plot : plots) {
    plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(plot, 1);
  }
  return row;
}

}  // namespace blindplug
