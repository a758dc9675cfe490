#pragma once

#include "ui/plots/chart.h"

class QCustomPlot;

namespace blindplug {

enum class Medium {
  Screen,  ///< in the window's theme
  Paper,   ///< dark on white
};

/// Replaces all that `plot` shows, but does not replot it.
void draw(const Chart& chart, Medium medium, QCustomPlot& plot);

}  // namespace blindplug
