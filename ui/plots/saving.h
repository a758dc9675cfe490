#pragma once

#include "ui/plots/chart.h"

class QWidget;

namespace blindplug {

/// Pops up a menu, at `place` on the screen, that saves the chart as PDF, PNG or CSV.
void offerToSave(const Chart& chart, QWidget* parent, const QPoint& place);

}  // namespace blindplug
