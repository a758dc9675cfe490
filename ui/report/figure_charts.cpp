#include "ui/report/figure_charts.h"

#include "ui/style/text.h"

namespace blindplug {
namespace {

QPolygonF polygonOf(std::span<const Vec2> points) {
  QPolygonF polygon;
  for (const Vec2& point : points) polygon << QPointF(point.x(), point.y());
  return polygon;
}

Chart chartOf(const MapFigure::Panel& panel) {
  const QColor color = policyStyle(panel.searcher).color;
  Chart chart;
  chart.title = toQt(panel.title);
  chart.x_label = toQt(panel.across);
  chart.y_label = toQt(panel.up);
  chart.to_scale = true;
  chart.x = {panel.bounds.min().x(), panel.bounds.max().x()};
  chart.y = {panel.bounds.min().y(), panel.bounds.max().y()};
  chart.shares = panel.shares;
  for (const Polyline& path : panel.paths) chart.traces.push_back({polygonOf(path), withAlpha(color, 0.4)});
  for (const Polyline& outline : panel.outlines) chart.traces.push_back({polygonOf(outline), Theme::kMuted});
  chart.traces.push_back({polygonOf(panel.points), panel.paths.empty() ? color : Theme::kAccent, false});
  return chart;
}

Sheet sheetOf(const MapFigure& figure) {
  const int columns = figure.panels.size() % 3 == 0 ? 3 : 2;
  const int width = 900 / columns;
  double tallest = 0;
  Sheet sheet{{}, columns};
  for (const MapFigure::Panel& panel : figure.panels) {
    sheet.charts.push_back(chartOf(panel));
    tallest = std::max(tallest, panel.bounds.sizes().y() / panel.bounds.sizes().x());
  }
  double fullest = 0.1;
  for (const Chart& chart : sheet.charts) {
    if (chart.shares.size() > 0)
      fullest = std::max(fullest, std::ceil(10 * chart.shares.maxCoeff() - 1e-6) / 10);
  }
  for (Chart& chart : sheet.charts) chart.fullest_share = fullest;
  sheet.each = {width, 75 + static_cast<int>((width - 60) * std::min(tallest, 1.5))};
  return sheet;
}

Chart chartOf(const CurveFigure& figure) {
  constexpr double kMargin = 1.15;  // beyond the first and the last count, as a factor
  constexpr double kRoomForLegend = 1.25;
  Chart chart;
  chart.x_label = "demonstrations";
  chart.y_label = QString("mean distance to %1 (m), with 95 % intervals")
                      .arg(figure.measure == Measure::DistanceToFind ? "find" : "connect");
  chart.legend_on_top = true;
  std::map<Searcher, int> earlier;
  double highest = 0;
  for (const auto& [name, searcher, points] : figure.series) {
    Chart::Curve curve{{}, policyStyle(searcher, earlier[searcher]++), Chart::Mark::Dots, toQt(name)};
    for (const auto& [demonstrations, mean] : points) {
      const Interval interval = mean.interval.value_or(Interval{mean.value, mean.value});
      curve.points << QPointF(demonstrations, mean.value);
      curve.errors.push_back({interval.low, interval.high});
      chart.logarithmic_x_ticks.push_back(demonstrations);
      highest = std::max(highest, interval.high);
    }
    chart.curves.push_back(std::move(curve));
  }
  const auto [fewest, most] = std::ranges::minmax(chart.logarithmic_x_ticks);
  const Chart::Range x{fewest / kMargin, most * kMargin};
  for (const auto& [name, searcher, mean] : figure.levels) {
    const PathStyle style = searcher == Searcher::Unknown ? PathStyle{Theme::kMuted, 0x0f0f}
                                                          : policyStyle(searcher, earlier[searcher]++);
    chart.curves.push_back({{{x.low, mean}, {x.high, mean}}, style, Chart::Mark::Line, toQt(name)});
    highest = std::max(highest, mean);
  }
  chart.x = x;
  chart.y = {0, kRoomForLegend * highest};
  return chart;
}

}  // namespace

Chart chartOf(const BoxFigure& figure) {
  constexpr double kRoomForMedian = 1.25;
  const bool seconds = figure.measure == Measure::Duration;
  Chart chart;
  chart.x_label = seconds ? "time (s)" : "path (m)";
  double longest = 0.1;
  for (const BoxFigure::Row& row : figure.rows) {
    chart.boxes.push_back(
        {static_cast<int>(chart.rows.size()), row.box, policyStyle(row.group.searcher).color,
         seconds ? QString("%1 s").arg(row.box.median, 0, 'f', 1) : metresText(row.box.median), row.values,
         row.published});
    chart.rows << toQt(row.label);
    longest = std::max({longest, std::ranges::max(row.values), row.published.value_or(0)});
  }
  for (const auto& [first, last, median] : figure.limits) {
    const QString value = figure.limits.size() == 1 ? ", median " + metresText(median) : "";
    chart.limits.push_back({median, {1.0 * first, 1.0 * last}, first == 0 ? kStraightLine + value : ""});
  }
  chart.headroom = !chart.limits.empty();
  chart.x = {0, kRoomForMedian * longest};
  return chart;
}

Sheet sheetOf(const Figure& figure) {
  if (const auto* map = std::get_if<MapFigure>(&figure.content)) return sheetOf(*map);
  if (const auto* curves = std::get_if<CurveFigure>(&figure.content)) {
    Sheet sheet{{chartOf(*curves)}, 1, {900, 420}};
    sheet.charts.front().title = toQt(figure.title);
    return sheet;
  }
  constexpr int kTallest = 4000;
  Chart chart = chartOf(std::get<BoxFigure>(figure.content));
  chart.title = toQt(figure.title);
  const int height = std::min(kTallest, 114 + 24 * static_cast<int>(chart.rows.size()));
  return {{std::move(chart)}, 1, {900, height}};
}

}  // namespace blindplug
