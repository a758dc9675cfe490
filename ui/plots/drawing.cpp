#include "ui/plots/drawing.h"

#include <qcustomplot.h>

namespace blindplug {
namespace {

struct Ink {
  QColor page;
  QColor field;
  QColor grid;
  QColor line;
  QColor muted;
  QColor text;
  int widest_row_name;  ///< [px]
  float lightest;       ///< of a series' colour
};

const Ink kScreenInk{
    Theme::kWindow, Theme::kSunken, Theme::kRaised, Theme::kLine, Theme::kMuted, Theme::kText, 170, 1};
const Ink kPaperInk{Qt::white, Qt::white, {0xe8, 0xe8, 0xe8}, Qt::darkGray, {0x33, 0x33, 0x33}, Qt::black,
                    280,       0.42F};

QFont plotFont() {
  QFont font = QApplication::font();
  font.setPixelSize(11);
  return font;
}

/// `dashes` is as in PathStyle, with a pixel for each bit.
QPen dashedPen(const QColor& color, double width, std::uint16_t dashes) {
  QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
  if (dashes == PathStyle::kSolid) return pen;
  QList<qreal> runs{0};  // drawn and left out in turn, in widths
  for (unsigned bit = 0; bit < PathStyle::kDashBits; ++bit) {
    if (((dashes >> bit & 1U) != 0) != (runs.size() % 2 == 1)) runs << 0;
    runs.back() += 1 / width;
  }
  if (runs.size() % 2 == 1) runs << 0;
  pen.setDashPattern(runs);
  return pen;
}

class Draughtsman {
 public:
  static constexpr double kHeadroom = 1;  ///< [rows]

  Draughtsman(const Ink& ink, QCustomPlot& plot) : ink_(ink), plot_(plot) {}

  void frame(const Chart& chart) {
    plot_.clearPlottables();
    plot_.clearItems();
    plot_.setBackground(ink_.page);
    plot_.axisRect()->setBackground(ink_.field);
    plot_.axisRect()->setMinimumMargins({10, 6, 10, 0});
    plot_.axisRect()->insetLayout()->setMargins({});
    plot_.axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    plot_.setAutoAddPlottableToLegend(false);
    plot_.legend->setBrush(Qt::NoBrush);
    plot_.legend->setBorderPen(Qt::NoPen);
    plot_.legend->setTextColor(ink_.muted);
    plot_.legend->setFont(plotFont());
    plot_.legend->setIconSize(20, 10);
    plot_.legend->setRowSpacing(0);
    if (chart.legend_on_top)
      plot_.axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignRight);
    setTickers(chart);
    style(plot_.xAxis, chart.x_label);
    style(plot_.yAxis, chart.y_label);
    plot_.xAxis->ticker()->setTickCount(chart.x_steps);
  }

  void add(const Chart::Curve& curve) {
    if (curve.points.empty()) return;
    QCPGraph* graph = plot_.addGraph();
    for (const QPointF& point : curve.points) graph->addData(point.x(), point.y());
    const QColor color = inked(curve.style.color);
    // A wide pen is thirty times slower, which only long curves feel.
    graph->setPen(dashedPen(color, curve.points.size() > 200 ? 1 : 2, curve.style.dashes));
    if (!curve.errors.empty()) addErrorBars(curve, *graph);
    if (curve.mark == Chart::Mark::Area) graph->setBrush(withAlpha(color, 0.18));
    if (curve.mark == Chart::Mark::Dots) graph->setScatterStyle({QCPScatterStyle::ssDisc, color, 6});
    if (curve.name.isEmpty()) return;
    graph->setName(curve.name);
    graph->addToLegend();
  }

  void add(const Chart::Bar& bar) {
    const QColor color = inked(bar.color);
    addRect({bar.x.low, bar.row - bar.thickness / 2}, {bar.x.high, bar.row + bar.thickness / 2},
            withAlpha(color, 1), color);
    if (!bar.label.isEmpty()) addLabel({0, bar.row}, Qt::AlignLeft, bar.label);
  }

  void add(const Chart::Range& gap) {
    const QColor color = withAlpha(inked(Theme::kWarning), 0.5);
    QCPItemRect* band = addRect({}, {}, color, {color, Qt::BDiagPattern});
    for (QCPItemPosition* corner : band->positions()) corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(gap.low, 0);
    band->bottomRight->setCoords(gap.high, 1);
  }

  void add(const Chart::Box& box) {
    const QColor color = inked(box.color);
    const BoxPlot& summary = box.summary;
    auto* shape = new QCPStatisticalBox(plot_.yAxis, plot_.xAxis);
    shape->addData(box.row, summary.low_whisker, summary.lower_quartile, summary.median,
                   summary.upper_quartile, summary.high_whisker);
    shape->setWidth(0.62);
    shape->setWhiskerWidth(0.28);
    shape->setPen(color);
    shape->setBrush(withAlpha(color, 0.2));
    shape->setWhiskerPen(color);
    shape->setWhiskerBarPen(color);
    shape->setMedianPen(QPen(color, 3, Qt::SolidLine, Qt::FlatCap));
    QPolygonF points;
    for (std::size_t i = 0; i < box.values.size(); ++i) points << box.pointOf(i);
    addPoints(points, {QCPScatterStyle::ssDisc, withAlpha(color, 0.55), 3});
    if (box.published) {
      QCPCurve* mark = addPoints({QPointF(*box.published, box.row)},
                                 {QCPScatterStyle::ssDiamond, ink_.page, ink_.text, 11});
      mark->setName("the paper's median");
      if (plot_.legend->itemCount() == 0) mark->addToLegend();
      plot_.axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignHCenter);
    }
    addLabel(QPointF(1, box.row), Qt::AlignRight, box.label);
  }

  void add(const Chart::Limit& limit) {
    const double top = limit.label.isEmpty() ? limit.rows.low - 0.5 : -0.5 - kHeadroom;
    auto* line = new QCPItemLine(&plot_);
    line->start->setCoords(limit.x, top);
    line->end->setCoords(limit.x, limit.rows.high + 0.5);
    line->setPen(QPen(ink_.text, 1, Qt::DashLine));
    if (!limit.label.isEmpty()) addText({limit.x, top + kHeadroom / 2}, Qt::AlignLeft, limit.label);
  }

  void add(const Chart::Trace& trace) {
    QCPCurve* curve = addPoints(
        trace.points,
        trace.joined ? QCPScatterStyle() : QCPScatterStyle(QCPScatterStyle::ssDisc, inked(trace.color), 4));
    curve->setPen(inked(trace.color));
    if (trace.joined) curve->setLineStyle(QCPCurve::lsLine);
  }

  /// As rectangles, since QCustomPlot's colour map would be a bitmap in a PDF. A key runs along the top.
  void addShares(const Chart& chart) {
    constexpr int kKeySteps = 20;
    const Eigen::ArrayXXd& shares = chart.shares;
    const auto corner = [&](double across, double up) {
      return QPointF(std::lerp(chart.x->low, chart.x->high, across / shares.rows()),
                     std::lerp(chart.y->low, chart.y->high, up / shares.cols()));
    };
    const auto fill = [&](const QPointF& from, const QPointF& to, double share) {
      const QColor color = colorAt(ColorMap::Belief, &ink_ == &kPaperInk ? 1 - share : share);
      QCPItemRect* cell = addRect(from, to, Qt::NoPen, withAlpha(color, std::min(1.0, 0.2 + 2 * share)));
      cell->setAntialiased(false);
      cell->setLayer("grid");
    };
    for (int up = 0; up < shares.cols(); ++up) {
      for (int across = 0; across < shares.rows(); ++across) {
        if (shares(across, up) > 0)
          fill(corner(across, up), corner(across + 1, up + 1), shares(across, up) / chart.fullest_share);
      }
    }
    const double left = 0.08 * shares.rows();
    const double width = 0.3 * shares.rows();
    const double top = shares.cols() + 1.5;
    for (int step = 0; step < kKeySteps; ++step)
      fill(corner(left + width * step / kKeySteps, top - 1),
           corner(left + width * (step + 1) / kKeySteps, top), (step + 0.5) / kKeySteps);
    addText(corner(left, top - 0.5), Qt::AlignRight, "0");
    addText(corner(left + width, top - 0.5), Qt::AlignLeft,
            QString("%1 % of the episodes").arg(100 * chart.fullest_share));
  }

  void fit(const Chart& chart) {
    constexpr double kRoomForKey = 0.14;  // of the height
    std::optional<Chart::Range> y = chart.y;
    const bool legend = plot_.legend->itemCount() > 0;
    if (!chart.rows.empty())
      y = {-0.55 - (legend || chart.headroom ? kHeadroom : 0), static_cast<double>(chart.rows.size()) - 0.45};
    if (chart.shares.size() > 0) y->high += kRoomForKey * (y->high - y->low);
    for (const auto& [axis, range] : {std::pair{plot_.xAxis, chart.x}, {plot_.yAxis, y}}) {
      if (range) {
        axis->setRange(range->low, range->high);
      } else {
        axis->rescale();
        axis->scaleRange(1.1);
      }
    }
    plot_.legend->setVisible(legend);
    if (!chart.to_scale) return;
    // The shorter range grows to fill the room that the labels leave.
    for (const auto phase :
         {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
      plot_.plotLayout()->update(phase);
    const bool wide = plot_.axisRect()->width() * plot_.yAxis->range().size() >
                      plot_.axisRect()->height() * plot_.xAxis->range().size();
    (wide ? plot_.xAxis : plot_.yAxis)->setScaleRatio(wide ? plot_.yAxis : plot_.xAxis);
  }

 private:
  QColor inked(const QColor& color) const {
    return QColor::fromHslF(color.hslHueF(), color.hslSaturationF(),
                            std::min(color.lightnessF(), ink_.lightest), color.alphaF());
  }

  void style(QCPAxis* axis, const QString& label) const {
    axis->setBasePen(ink_.line);
    axis->setTickLength(0, 3);
    axis->setTickPen(ink_.line);
    axis->setSubTicks(false);
    axis->setTickLabelPadding(3);
    axis->setTickLabelColor(ink_.muted);
    axis->setTickLabelFont(plotFont());
    axis->setLabel(label);
    axis->setLabelColor(ink_.muted);
    axis->setLabelFont(plotFont());
    axis->setLabelPadding(1);
    axis->setPadding(4);
    axis->grid()->setPen(ink_.grid);
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->ticker()->setTickCount(4);
  }

  void setTickers(const Chart& chart) {
    if (chart.whole_numbers_on_x) {
      const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
      ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
      plot_.xAxis->setTicker(ticker);
    }
    if (!chart.logarithmic_x_ticks.empty()) {
      const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
      for (const double tick : chart.logarithmic_x_ticks) ticker->addTick(tick, QString::number(tick));
      plot_.xAxis->setScaleType(QCPAxis::stLogarithmic);
      plot_.xAxis->setTicker(ticker);
    }
    if (chart.logarithmic_y) {
      plot_.yAxis->setScaleType(QCPAxis::stLogarithmic);
      plot_.yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
      plot_.yAxis->setNumberFormat("eb");
      plot_.yAxis->setNumberPrecision(0);
    }
    if (chart.rows.empty()) return;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = 0; row < chart.rows.size(); ++row)
      ticker->addTick(
          row, QFontMetrics(plotFont()).elidedText(chart.rows[row], Qt::ElideMiddle, ink_.widest_row_name));
    plot_.yAxis->setTicker(ticker);
    plot_.yAxis->setRangeReversed(true);
    plot_.yAxis->grid()->setVisible(false);
    plot_.yAxis->setTickLabels(!chart.rows_named_elsewhere || &ink_ == &kPaperInk);
  }

  /// The curve's points rise in x, as the graph's do.
  void addErrorBars(const Chart::Curve& curve, QCPGraph& graph) const {
    auto* bars = new QCPErrorBars(plot_.xAxis, plot_.yAxis);
    bars->setDataPlottable(&graph);
    bars->setPen(graph.pen().color());
    bars->setSymbolGap(0);
    for (int i = 0; i < std::ssize(curve.errors); ++i)
      bars->addData(curve.points[i].y() - curve.errors[i].low, curve.errors[i].high - curve.points[i].y());
  }

  QCPCurve* addPoints(const QPolygonF& points, const QCPScatterStyle& scatter) const {
    auto* curve = new QCPCurve(plot_.xAxis, plot_.yAxis);
    for (const QPointF& point : points) curve->addData(point.x(), point.y());
    curve->setLineStyle(QCPCurve::lsNone);
    curve->setScatterStyle(scatter);
    return curve;
  }

  QCPItemRect* addRect(const QPointF& from, const QPointF& to, const QPen& pen, const QBrush& brush) {
    auto* rect = new QCPItemRect(&plot_);
    rect->topLeft->setCoords(from);
    rect->bottomRight->setCoords(to);
    rect->setPen(pen);
    rect->setBrush(brush);
    return rect;
  }

  QCPItemText* addText(const QPointF& place, Qt::Alignment alignment, const QString& words) {
    auto* text = new QCPItemText(&plot_);
    text->position->setCoords(place);
    text->setPositionAlignment(alignment | Qt::AlignVCenter);
    text->setPadding({5, 0, 5, 0});
    text->setFont(plotFont());
    text->setColor(ink_.text);
    text->setText(words);
    return text;
  }

  /// `place` is a fraction of the width, and a row.
  void addLabel(const QPointF& place, Qt::Alignment alignment, const QString& words) {
    QCPItemPosition* position = addText({}, alignment, words)->position;
    position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    position->setCoords(place);
  }

  const Ink& ink_;
  QCustomPlot& plot_;
};

}  // namespace

void draw(const Chart& chart, Medium medium, QCustomPlot& plot) {
  Draughtsman draughtsman(medium == Medium::Screen ? kScreenInk : kPaperInk, plot);
  const auto add_all = [&](const auto& marks) {
    for (const auto& mark : marks) draughtsman.add(mark);
  };
  draughtsman.frame(chart);
  if (chart.shares.size() > 0) draughtsman.addShares(chart);
  add_all(chart.curves);
  add_all(chart.bars);
  add_all(chart.gaps);
  add_all(chart.boxes);
  add_all(chart.limits);
  add_all(chart.traces);
  draughtsman.fit(chart);
}

}  // namespace blindplug
