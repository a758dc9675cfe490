#include "app/study_answer.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "sim/workflow/study/figures.h"

namespace blindplug {
namespace {

std::string straightLinesText(const ResultRows& rows) {
  const std::vector<RowGroup> groups = groupRows(rows);
  std::string text;
  for (const GroupSummary& line : straightLinesOf(rows)) {
    text += fmt::format("  {:<50}{:6}           {:.3f} m  {:.3f} m  {:.3f} m\n", labelOf(line.group, groups),
                        line.group.rows.size(), line.median->value, line.mean.value, line.ninetieth->value);
  }
  return text;
}

}  // namespace

Answer studyAnswer(const StudyResults& results, const std::filesystem::path& folder) {
  const std::string report = folder / "report.html";
  Json json{{"report", report}, {"experiments", Json::object()}, {"claims", Json::object()}};
  std::string text;
  for (const ExperimentResults& done : results.experiments) {
    const Measure distance = done.experiment.distance();
    text += fmt::format("{}\n  {:<50}trials  success   median     mean     90th    paper\n",
                        done.experiment.title, titleOf(distance) + ":");
    for (const BoxFigure::Row& row : boxFigureOf(done, distance).rows) {
      const RowGroup& group = row.group;
      const double success = estimateRate(group.values(done.rows, group.success())).value;
      json["experiments"][done.experiment.name].push_back(
          {{"policy", group.policy},
           {"scene", group.condition.scene},
           {"start", nameOf(group.condition.start)},
           {"episodes", group.rows.size()},
           {nameOf(group.success()), success},
           {nameOf(distance),
            {{"median", row.box.median},
             {"mean", row.box.mean},
             {"p90", row.box.ninetieth},
             {"published_median", row.published ? Json(*row.published) : Json()}}}});
      text += fmt::format("  {:<50}{:6}  {:5.1f} %  {:.3f} m  {:.3f} m  {:.3f} m{}\n", row.label,
                          group.rows.size(), 100 * success, row.box.median, row.box.mean, row.box.ninetieth,
                          row.published ? fmt::format("  {:.3f} m", *row.published) : "");
    }
    if (distance == Measure::DistanceToFind) text += straightLinesText(done.rows);
    text += "\n";
  }
  for (const ClaimResult& claim : results.claims) {
    json["claims"][claim.id] = nameOf(claim.verdict);
    text += fmt::format("({}) {:<13} {}\n", claim.id, nameOf(claim.verdict), claim.text);
  }
  return {json, text + fmt::format("The report is {}\n", report)};
}

}  // namespace blindplug
