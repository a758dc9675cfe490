#include "ui/plots/comparison_plots.h"

#include "ui/report/figure_charts.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

QString boxPlotTip(const QString& distance, double limit) {
  return QString(
             "%1 The box holds the middle half of the episodes, and the number is their median. A failure "
             "counts as %2. Click a point to play that episode.")
      .arg(distance, metresText(limit));
}

}  // namespace

ComparisonPlots::ComparisonPlots()
    : to_find_(new Plot("Distance to find the socket", "path (m)",
                        boxPlotTip("From the start to first touching the socket. The dashed line is the "
                                   "limit: the median straight move, with open eyes.",
                                   Outcome::kSearchLimit))),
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

void ComparisonPlots::plot(const SharedStudy& study, Context& context) {
  const ExperimentResults& results = study->results.experiments.front();
  for (const auto& [plot, measure] :
       {std::pair{to_find_, Measure::DistanceToFind}, {to_connect_, Measure::DistanceToConnect}}) {
    const BoxFigure figure = boxFigureOf(results, measure);
    if (figure.rows.empty()) {
      plot->explain("These runs ended on finding the socket.");
      continue;
    }
    Chart chart = chartOf(figure);
    chart.rows_named_elsewhere = plot != to_find_;
    if (plot != to_find_) chart.headroom = to_find_->chart().headroom;
    for (Chart::Box& box : chart.boxes) {
      const RowGroup& group = figure.rows[box.row].group;
      if (group.searcher != Searcher::Teachers) box.color = context.store.styleOf(group.policy).color;
    }
    plot->setReadout("median");
    showBoxes(*plot, std::move(chart), figure, study, 0, context);
  }
  plotSuccess(results, to_find_->chart());
}

int ComparisonPlots::wantedHeight() const {
  constexpr int kTitlesAndAxis = 76;
  constexpr int kRow = 15;
  constexpr int kMostRows = 16;
  return kTitlesAndAxis + kRow * std::min(kMostRows, static_cast<int>(to_find_->chart().rows.size()) + 1);
}

void ComparisonPlots::plotSuccess(const ExperimentResults& results, const Chart& beside) {
  const bool connecting = results.experiment.until == Until::Connected;
  Chart chart;
  chart.x_label = "episodes (%)";
  chart.x = {0, 102};
  chart.rows = beside.rows;
  chart.headroom = beside.headroom;
  chart.rows_named_elsewhere = true;
  const std::vector<RowGroup> groups = groupRows(results.rows);
  for (const Chart::Box& box : beside.boxes) {
    const auto add = [&](Measure measure, double alpha) {
      const double rate = estimateRate(groups[box.row].values(results.rows, measure)).value;
      chart.bars.push_back(
          {static_cast<double>(box.row), 0.85, {0, 100 * rate}, withAlpha(box.color, alpha), {}});
      return percentText(rate);
    };
    const QString connected = connecting ? " / " + add(Measure::Connected, 0.25) : "";
    const QString found = add(Measure::Found, 0.12);
    chart.bars.back().label = found + connected;
  }
  success_->setReadout(connecting ? "found / connected" : "found");
  success_->setChart(std::move(chart));
}

}  // namespace blindplug
