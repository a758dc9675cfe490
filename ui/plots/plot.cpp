#include "ui/plots/plot.h"

#include <qcustomplot.h>

#include "ui/style/widgets.h"

namespace blindplug {
namespace {

constexpr int kWidestRowName = 150;  // [px]

QFont plotFont() {
  QFont font = QApplication::font();
  font.setPixelSize(11);
  return font;
}

void styleAxis(QCPAxis* axis) {
  axis->setBasePen(Theme::kLine);
  axis->setTickLength(0, 3);
  axis->setTickPen(Theme::kLine);
  axis->setSubTicks(false);
  axis->setTickLabelPadding(3);
  axis->setTickLabelColor(Theme::kMuted);
  axis->setTickLabelFont(plotFont());
  axis->setLabelColor(Theme::kMuted);
  axis->setLabelFont(plotFont());
  axis->setLabelPadding(1);
  axis->setPadding(2);
  axis->grid()->setPen(Theme::kRaised);
  axis->grid()->setZeroLinePen(Qt::NoPen);
  axis->ticker()->setTickCount(4);
}

void fitAxis(QCPAxis* axis, std::optional<Plot::Range> range) {
  if (range) return axis->setRange(range->low, range->high);
  axis->rescale();
  axis->scaleRange(1.1);
}

}  // namespace

Plot::Plot(const QString& title, const QString& x_label, const QString& tip)
    : readout_(new ElidedLabel(Role::Hint)),
      explanation_(makeLabel({}, Role::Hint)),
      pages_(new QStackedWidget),
      plot_(new QCustomPlot) {
  setObjectName(title);
  setToolTip(plainTip(tip));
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
  plot_->setBackground(Theme::kWindow);
  plot_->axisRect()->setBackground(Theme::kSunken);
  plot_->axisRect()->setMinimumMargins({10, 6, 10, 0});
  styleAxis(plot_->xAxis);
  styleAxis(plot_->yAxis);
  plot_->xAxis->setLabel(x_label);
  plot_->setAutoAddPlottableToLegend(false);
  plot_->legend->setBrush(Qt::NoBrush);
  plot_->legend->setBorderPen(Qt::NoPen);
  plot_->legend->setTextColor(Theme::kMuted);
  plot_->legend->setFont(plotFont());
  plot_->legend->setIconSize(20, 10);
  plot_->legend->setRowSpacing(0);
  plot_->axisRect()->insetLayout()->setMargins({});
  plot_->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
}

void Plot::useLogarithmicY() {
  const auto ticker = QSharedPointer<QCPAxisTickerLog>::create();
  ticker->setTickCount(4);
  plot_->yAxis->setScaleType(QCPAxis::stLogarithmic);
  plot_->yAxis->setTicker(ticker);
  plot_->yAxis->setNumberFormat("eb");
  plot_->yAxis->setNumberPrecision(0);
}

void Plot::useWholeNumbersOnX() {
  const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
  ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
  ticker->setTickCount(4);
  plot_->xAxis->setTicker(ticker);
}

void Plot::setRows(const QStringList& names) {
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  rows_ = 0;
  for (const QString& name : names) {
    ticker->addTick(rows_++, QFontMetrics(plotFont()).elidedText(name, Qt::ElideMiddle, kWidestRowName));
  }
  plot_->yAxis->setTicker(ticker);
  plot_->yAxis->setRangeReversed(true);
  plot_->yAxis->grid()->setVisible(false);
}

void Plot::setReadout(const QString& text) {
  readout_->setText(text);
}

void Plot::explain(const QString& text) {
  clear();
  setReadout({});
  explanation_->setText(text);
  pages_->setCurrentWidget(explanation_);
}

void Plot::clear() {
  plot_->clearPlottables();
  plot_->clearItems();
}

void Plot::addCurve(const QPolygonF& points, const PathStyle& style, Mark mark, const QString& name) {
  if (points.empty()) return;
  QCPGraph* graph = plot_->addGraph();
  for (const QPointF& point : points) graph->addData(point.x(), point.y());
  // A wide pen is thirty times slower, which only long curves feel.
  graph->setPen(QPen(style.color, points.size() > 200 ? 1 : 2,
                     style.dashes == PathStyle::kSolid ? Qt::SolidLine : Qt::DashLine));
  if (mark == Mark::Area) graph->setBrush(withAlpha(style.color, 0.18));
  if (mark == Mark::Dots) graph->setScatterStyle({QCPScatterStyle::ssDisc, 6});
  if (name.isEmpty()) return;
  graph->setName(name);
  graph->addToLegend();
}

void Plot::addBar(double row, double thickness, Range x, const QColor& color, const QString& label) {
  auto* bar = new QCPItemRect(plot_);
  bar->topLeft->setCoords(x.low, row - thickness / 2);
  bar->bottomRight->setCoords(x.high, row + thickness / 2);
  bar->setPen(withAlpha(color, 1));
  bar->setBrush(color);
  if (!label.isEmpty()) addLabel({0, row}, Qt::AlignLeft, label);
}

void Plot::addGap(Range x) {
  auto* band = new QCPItemRect(plot_);
  for (QCPItemPosition* corner : band->positions()) corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
  band->topLeft->setCoords(x.low, 0);
  band->bottomRight->setCoords(x.high, 1);
  band->setPen(withAlpha(Theme::kWarning, 0.5));
  band->setBrush({withAlpha(Theme::kWarning, 0.5), Qt::BDiagPattern});
}

void Plot::addBox(int row, const BoxPlot& box, const QColor& color, const QString& label) {
  auto* shape = new QCPStatisticalBox(plot_->yAxis, plot_->xAxis);
  shape->addData(row, box.low_whisker, box.lower_quartile, box.median, box.upper_quartile, box.high_whisker,
                 QVector<double>(box.outliers.begin(), box.outliers.end()));
  shape->setWidth(0.56);
  shape->setWhiskerWidth(0.28);
  shape->setPen(color);
  shape->setBrush(withAlpha(color, 0.3));
  shape->setWhiskerPen(color);
  shape->setWhiskerBarPen(color);
  shape->setMedianPen(QPen(color, 3, Qt::SolidLine, Qt::FlatCap));
  shape->setOutlierStyle({QCPScatterStyle::ssCircle, withAlpha(color, 0.7), 4});
  addLabel(QPointF(1, row), Qt::AlignRight, label);
}

void Plot::finish(std::optional<Range> x, std::optional<Range> y) {
  fitAxis(plot_->xAxis, x);
  fitAxis(plot_->yAxis, rows_ > 0 ? Range{-0.55, rows_ - 0.45} : y);
  plot_->legend->setVisible(plot_->legend->itemCount() > 0);
  pages_->setCurrentWidget(plot_);
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

/// `place` is a fraction of the width, and a row.
void Plot::addLabel(const QPointF& place, Qt::Alignment alignment, const QString& text) {
  auto* label = new QCPItemText(plot_);
  label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
  label->position->setCoords(place);
  label->setPositionAlignment(alignment | Qt::AlignVCenter);
  label->setPadding({5, 0, 5, 0});
  label->setFont(plotFont());
  label->setColor(Theme::kText);
  label->setText(text);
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
