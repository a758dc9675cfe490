#pragma once

#include <vector>

namespace blindplug {

/// The value below which `fraction` of `values` lie, interpolated linearly as NumPy does.
/// NaN if there are none.
double quantile(std::vector<double> values, double fraction);

constexpr double kNinetieth = 0.9;

/// Tukey's box plot: the whiskers end at the last values within 1.5 box lengths of the box.
struct BoxPlot {
  double low_whisker = 0;
  double lower_quartile = 0;
  double median = 0;
  double upper_quartile = 0;
  double high_whisker = 0;
  double mean = 0;
  double ninetieth = 0;  ///< percentile
  std::vector<double> outliers;
};

/// `values` is not empty.
BoxPlot boxPlotOf(const std::vector<double>& values);

}  // namespace blindplug
