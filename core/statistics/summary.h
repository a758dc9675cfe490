#pragma once

#include "core/episode/referee.h"
#include "core/statistics/box_plot.h"

namespace blindplug {

/// Many episodes in a few figures. Failures stay in, at the full distance limits.
struct Summary {
  int episodes = 0;
  double found = 0;      ///< fraction
  double connected = 0;  ///< fraction
  BoxPlot distance_to_find;
  BoxPlot distance_to_connect;
  BoxPlot duration;
  std::optional<double> truth_in_belief;        ///< mean over the episodes that took a step
  std::optional<double> entropy_on_connecting;  ///< median over the episodes that connected
};

/// `outcomes` is not empty.
Summary summarize(const std::vector<Outcome>& outcomes);

}  // namespace blindplug
