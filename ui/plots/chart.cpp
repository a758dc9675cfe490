#include "ui/plots/chart.h"

#include <fmt/core.h>

#include <numbers>

#include "core/base/table.h"

namespace blindplug {

QPointF Chart::Box::pointOf(std::size_t index) const {
  const double evenly_spread = std::fmod(static_cast<double>(index) * std::numbers::phi, 1) - 0.5;
  return {values[index], row + 0.5 * evenly_spread};
}

std::string toCsv(const Chart& chart) {
  const auto text = [](const QString& words) { return csvText(words.toStdString()); };
  std::string csv = fmt::format("series,{},{},share\n", text(chart.x_label.isEmpty() ? "x" : chart.x_label),
                                text(chart.y_label.isEmpty() ? "y" : chart.y_label));
  const auto add = [&](const QString& series, const QPolygonF& points) {
    for (const QPointF& point : points)
      csv += fmt::format("{},{:.8g},{:.8g},\n", text(series), point.x(), point.y());
  };
  const auto add_to_row = [&](double row, std::span<const double> values) {
    for (const double value : values)
      csv += fmt::format("{},{:.8g},,\n", text(chart.rows.value(qRound(row))), value);
  };
  for (const Chart::Curve& curve : chart.curves) {
    const QString name = curve.name.isEmpty() ? chart.title : curve.name;
    add(name, curve.points);
    for (int i = 0; i < std::ssize(curve.errors); ++i) {
      add(name + ", low", {QPointF(curve.points[i].x(), curve.errors[i].low)});
      add(name + ", high", {QPointF(curve.points[i].x(), curve.errors[i].high)});
    }
  }
  for (std::size_t i = 0; i < chart.traces.size(); ++i) add(QString::number(i + 1), chart.traces[i].points);
  for (const Chart::Bar& bar : chart.bars) add_to_row(bar.row, std::array{bar.x.low, bar.x.high});
  for (const Chart::Box& box : chart.boxes) add_to_row(box.row, box.values);
  for (int up = 0; up < chart.shares.cols(); ++up) {
    for (int across = 0; across < chart.shares.rows(); ++across) {
      csv += fmt::format("cell,{:.8g},{:.8g},{:.8g}\n",
                         std::lerp(chart.x->low, chart.x->high, (across + 0.5) / chart.shares.rows()),
                         std::lerp(chart.y->low, chart.y->high, (up + 0.5) / chart.shares.cols()),
                         chart.shares(across, up));
    }
  }
  return csv;
}

}  // namespace blindplug
