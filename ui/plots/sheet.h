#pragma once

#include <QSize>

#include "ui/plots/chart.h"

namespace blindplug {

/// Charts in a grid, as they go on paper. Only the thread of a QApplication may render one.
struct Sheet {
  std::vector<Chart> charts;
  int columns = 1;
  QSize each{640, 400};  ///< in points

  QSize size() const;
  /// Lines and text stay vectors.
  std::string pdf() const;
  /// With two pixels for each point.
  std::string png() const;
};

}  // namespace blindplug
