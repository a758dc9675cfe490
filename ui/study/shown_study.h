#pragma once

#include "sim/workflow/study/figures.h"
#include "ui/plots/plot.h"
#include "ui/state/context.h"

namespace blindplug {

/// A study's or a comparison's results in the window.
struct ShownStudy {
  StudyResults results;
  Workspace workspace;  ///< that has its demonstrations
};

using SharedStudy = std::shared_ptr<const ShownStudy>;

/// Draws `figure`, which is of the study's `experiment`, and has a click on a point play that episode again.
void showBoxes(Plot& plot, Chart chart, const BoxFigure& figure, const SharedStudy& study,
               std::size_t experiment, Context& context);

void watchPolicy(Context& context, const Contender& contender, const Trial& trial, int episode);

}  // namespace blindplug
