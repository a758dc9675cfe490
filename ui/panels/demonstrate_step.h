#pragma once

#include <QWidget>

#include "ui/holder/lab.h"
#include "ui/input/search_actions.h"

namespace blindplug {

/// Step 1: a switch between the simulation and the real holder, over the panel of the one that is chosen.
QWidget* makeDemonstrateStep(Context& context, SearchActions& search, Lab& lab);

}  // namespace blindplug
