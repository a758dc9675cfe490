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
  chart.x = {0, kRoomForMedian * longest};
  return chart;
}

Sheet sheetOf(const Figure& figure) {
  if (const auto* map = std::get_if<MapFigure>(&figure.content)) return sheetOf(*map);
  constexpr int kTallest = 4000;
  Chart chart = chartOf(std::get<BoxFigure>(figure.content));
  chart.title = toQt(figure.title);
  const int height = std::min(kTallest, 90 + 24 * static_cast<int>(chart.rows.size()));
  return {{std::move(chart)}, 1, {900, height}};
}

}  // namespace blindplug
