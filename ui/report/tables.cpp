#include "ui/report/tables.h"

#include <fmt/core.h>

#include "sim/workflow/study/figures.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

using Row = std::vector<std::string>;

QString rowHtml(const Row& cells, const char* tag = "td") {
  QString html = "<tr>";
  for (const std::string& cell : cells) html += QString("<%1 align=left>%2</%1>").arg(tag, escaped(cell));
  return html + "</tr>\n";
}

QString tableHtml(const Row& header, const std::vector<Row>& rows) {
  if (rows.empty()) return {};
  QString html = "<table cellpadding=3>\n" + (header.empty() ? "" : rowHtml(header, "th"));
  for (const Row& row : rows) html += rowHtml(row);
  return html + "</table>\n";
}

std::string numberText(double value, Measure measure) {
  if (isRate(measure)) return fmt::format("{:.1f}", 100 * value);
  return fmt::format("{:.{}f}", value, measure == Measure::DistanceToConnect ? 3 : 2);
}

std::string unitOf(Measure measure) {
  if (isRate(measure)) return " %";
  return measure == Measure::Duration ? " s" : " m";
}

std::string intervalText(const Interval& interval, Measure measure) {
  return numberText(interval.low, measure) + " to " + numberText(interval.high, measure);
}

std::string estimateText(const Estimate& estimate, Measure measure) {
  return numberText(estimate.value, measure) + unitOf(measure) +
         (estimate.interval ? " (" + intervalText(*estimate.interval, measure) + ")" : "");
}

std::string chanceText(double p) {
  return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

Row evidenceOf(const CheckResult& result) {
  const Check& check = result.check;
  if (result.trials == 0)
    return {check.text, "no trials", "", "", "", "", std::string(nameOf(result.verdict))};
  std::string needs = isRate(check.measure) ? "above 0" : "below 0";
  if (check.relation == Relation::Succeeds)
    needs = "at least " + estimateText({check.least, {}}, check.measure);
  if (check.relation == Relation::IsNoBetter)
    needs = "a gain under " + estimateText({result.margin, {}}, check.measure);
  return {check.text,
          std::to_string(result.trials),
          estimateText(result.estimate, check.measure),
          needs,
          result.test ? chanceText(result.test->p) : "",
          result.seeds > 1 && result.test->sign != 0
              ? fmt::format("{} of {}", result.seeds_agreeing, result.seeds)
              : "",
          std::string(nameOf(result.verdict))};
}

QString summaryTable(const ExperimentResults& results, const Analysis& analysis, Measure distance,
                     Measure success) {
  const std::vector<RowGroup> groups = groupRows(results.rows);
  const bool published = distance == results.experiment.distance() && !results.experiment.published.empty();
  const bool seeds =
      std::ranges::any_of(analysis.summaries, [](const auto& s) { return s.over_seeds.has_value(); });
  std::vector<Row> rows;
  const auto add = [&](const GroupSummary& summary, const std::string& rate) {
    Row& row =
        rows.emplace_back(Row{labelOf(summary.group, groups), std::to_string(summary.group.rows.size()), rate,
                              estimateText(*summary.median, distance)});
    const std::optional<double> theirs = results.experiment.publishedMedian(summary.group);
    if (published) row.push_back(theirs ? estimateText({*theirs, {}}, distance) : "");
    row.push_back(estimateText(summary.mean, distance));
    row.push_back(estimateText(*summary.ninetieth, distance));
    if (seeds) row.push_back(summary.over_seeds ? intervalText(*summary.over_seeds, distance) + " m" : "");
  };
  // A group's rate comes just before its distance.
  const GroupSummary* rate = nullptr;
  for (const GroupSummary& summary : analysis.summaries) {
    if (summary.measure == success) rate = &summary;
    if (summary.measure == distance && rate != nullptr) add(summary, estimateText(rate->mean, success));
  }
  for (const GroupSummary& line : analysis.straight_lines) {
    if (line.measure == distance) add(line, "the limit");
  }
  Row header{"", "Trials", success == Measure::Found ? "Found" : "Connected",
             success == Measure::Found ? "Median to find" : "Median to connect"};
  if (published) header.emplace_back("Paper's median");
  header.insert(header.end(), {"Mean", "90th percentile"});
  if (seeds) header.emplace_back("Training seeds' means");
  return tableHtml(header, rows);
}

QString differenceTable(const Analysis& analysis, Measure distance, Measure success) {
  std::vector<Row> rows;
  const PairedDifference* rate = nullptr;
  for (const PairedDifference& d : analysis.differences) {
    if (d.measure == success) rate = &d;
    if (d.measure != distance || rate == nullptr) continue;
    rows.push_back({fmt::format("{}, {}", d.condition.scene, nameOf(d.condition.start)),
                    d.first + " − " + d.second, estimateText(d.mean, distance), chanceText(d.test.p),
                    estimateText(rate->mean, success), chanceText(rate->test.p)});
  }
  const bool finding = success == Measure::Found;
  return tableHtml({"Paired trials", "Difference", finding ? "In mean to find" : "In mean to connect", "p",
                    finding ? "In found" : "In connected", "p"},
                   rows);
}

}  // namespace

QString escaped(std::string_view text) {
  return toQt(text).toHtmlEscaped();
}

QString settingsHtml(const StudyResults& results) {
  std::vector<Row> rows{{"Version", "Blindplug " BLINDPLUG_VERSION}};
  for (const auto& [name, value] : results.settings) rows.push_back({name, value});
  return tableHtml({}, rows);
}

QString claimsHtml(std::span<const ClaimResult> claims) {
  QString html;
  for (const ClaimResult& claim : claims) {
    html += QString("<h3>(%1) %2 <span class=%3>%4</span></h3>\n")
                .arg(escaped(claim.id), escaped(claim.text), toQt(nameOf(claim.verdict)).replace(' ', '-'),
                     toQt(nameOf(claim.verdict)));
    std::vector<Row> rows;
    for (const std::vector<CheckResult>& part : claim.parts) {
      for (const CheckResult& check : part) {
        rows.push_back(evidenceOf(check));
        if (part.size() > 1) rows.back().front().insert(0, &check == &part.front() ? "Either: " : "or: ");
      }
    }
    html += tableHtml(
        {"Check", "Trials", "Rate, or mean difference", "Needs", "p", "Seeds that agree", "Verdict"}, rows);
  }
  return html;
}

QString statisticsHtml(const ExperimentResults& results, const Analysis& analysis) {
  QString summaries;
  QString differences;
  for (const Measure distance : distancesOf(results.experiment)) {
    const Measure success = distance == Measure::DistanceToFind ? Measure::Found : Measure::Connected;
    summaries += summaryTable(results, analysis, distance, success);
    differences += differenceTable(analysis, distance, success);
  }
  return summaries + differences;
}

}  // namespace blindplug
