#pragma once

#include "sim/workflow/study/figures.h"
#include "ui/plots/sheet.h"

namespace blindplug {

/// Its boxes and their values are in the figure's order.
Chart chartOf(const BoxFigure& figure);

Sheet sheetOf(const Figure& figure);

}  // namespace blindplug
