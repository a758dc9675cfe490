#include "core/statistics/box_plot.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace blindplug {

double quantile(std::vector<double> values, double fraction) {
  if (values.empty()) return std::numeric_limits<double>::quiet_NaN();
  std::ranges::sort(values);
  const double position = fraction * static_cast<double>(values.size() - 1);
  const double below = std::floor(position);
  return std::lerp(values[static_cast<std::size_t>(below)],
                   values[static_cast<std::size_t>(std::ceil(position))], position - below);
}

BoxPlot boxPlotOf(const std::vector<double>& values) {
  BoxPlot box;
  box.low_whisker = box.lower_quartile = quantile(values, 0.25);
  box.median = quantile(values, 0.5);
  box.high_whisker = box.upper_quartile = quantile(values, 0.75);
  box.mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  box.ninetieth = quantile(values, kNinetieth);
  const double reach = 1.5 * (box.upper_quartile - box.lower_quartile);
  for (const double value : values) {
    if (value < box.lower_quartile - reach || value > box.upper_quartile + reach) {
      box.outliers.push_back(value);
    } else {
      box.low_whisker = std::min(box.low_whisker, value);
      box.high_whisker = std::max(box.high_whisker, value);
    }
  }
  return box;
}

}  // namespace blindplug
