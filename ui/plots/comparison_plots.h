#pragma once

#include "core/statistics/summary.h"
#include "ui/plots/plot.h"

namespace blindplug {

/// One row of a comparison: a policy, or a group of teachers.
struct Standing {
  QString name;
  QColor color;
  Summary summary;
};

/// Box plots of the distances, and success rates, with a row for each standing.
class ComparisonPlots : public QWidget {
 public:
  ComparisonPlots();

  void reset();
  void plot(const std::vector<Standing>& standings, Until until);

 private:
  void plotSuccess(const std::vector<Standing>& standings, Until until);

  Plot* to_find_;
  Plot* to_connect_;
  Plot* success_;
};

}  // namespace blindplug
