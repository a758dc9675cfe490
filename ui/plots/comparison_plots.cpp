#include "ui/plots/comparison_plots.h"

#include "ui/style/text.h"

namespace blindplug {
namespace {

QString boxPlotTip(const QString& distance, double limit) {
  return QString(
             "%1 The box holds the middle half of the episodes, and the number is their median. A failure "
             "counts as %2.")
      .arg(distance, metresText(limit));
}

void plotDistances(Plot* plot, const std::vector<Standing>& standings, BoxPlot Summary::*distance) {
  constexpr double kRoomForMedian = 1.3;
  plot->clear();
  double longest = 0.1;
  int row = 0;
  for (const Standing& standing : standings) {
    const BoxPlot& box = standing.summary.*distance;
    plot->addBox(row++, box, standing.color, metresText(box.median));
    longest = std::max(longest, box.high_whisker);
    for (const double outlier : box.outliers) longest = std::max(longest, outlier);
  }
  plot->setReadout("median");
  plot->finish({{0, kRoomForMedian * longest}});
}

}  // namespace

ComparisonPlots::ComparisonPlots()
    : to_find_(new Plot("Distance to find the socket", "path (m)",
                        boxPlotTip("From the start to first touching the socket.", Outcome::kSearchLimit))),
      to_connect_(new Plot(
          "Distance to connect", "path (m)",
          boxPlotTip("From first touching the socket until the pins are in.", Outcome::kConnectionLimit))),
      success_(new Plot("Success", "episodes (%)",
                        "The share of episodes that found the socket, and that connected.")) {
  QBoxLayout* row = arrangePlots(this, {to_find_, to_connect_, success_});
  for (const auto& [plot, share] : {std::pair{to_find_, 9}, {to_connect_, 6}, {success_, 5}})
    row->setStretchFactor(plot, share);
  reset();
}

void ComparisonPlots::reset() {
  to_find_->explain("Tick some policies under Compare and run them, to see how far each travels.");
  to_connect_->explain("Every policy gets the same starts and the same noise.");
  success_->explain("Failures are counted, never left out.");
}

void ComparisonPlots::plot(const std::vector<Standing>& standings, Until until) {
  QStringList names;
  for (const Standing& standing : standings) names << standing.name;
  to_find_->setRows(names);
  for (Plot* plot : {to_connect_, success_})
    plot->setRows(QStringList(names.size()));  // they line up with the first's
  plotDistances(to_find_, standings, &Summary::distance_to_find);
  if (until == Until::Connected) {
    plotDistances(to_connect_, standings, &Summary::distance_to_connect);
  } else {
    to_connect_->explain("These runs ended on finding the socket.");
  }
  plotSuccess(standings, until);
}

void ComparisonPlots::plotSuccess(const std::vector<Standing>& standings, Until until) {
  const bool connecting = until == Until::Connected;
  success_->clear();
  int row = 0;
  for (const auto& [name, color, summary] : standings) {
    QString label = percentText(summary.found);
    if (connecting) {
      label += " / " + percentText(summary.connected);
      success_->addBar(row, 0.7, {0, 100 * summary.connected}, withAlpha(color, 0.25));
    }
    success_->addBar(row++, 0.7, {0, 100 * summary.found}, withAlpha(color, 0.12), label);
  }
  success_->setReadout(connecting ? "found / connected" : "found");
  success_->finish({{0, 102}});
}

}  // namespace blindplug
