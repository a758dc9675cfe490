#include "app/summary_table.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace blindplug {
namespace {

Json toJson(const BoxPlot& box) {
  return {{"median", box.median},
          {"mean", box.mean},
          {"p90", box.ninetieth},
          {"lower_quartile", box.lower_quartile},
          {"upper_quartile", box.upper_quartile}};
}

}  // namespace

std::string summaryTable(const std::string& heading, const std::vector<NamedSummary>& rows, Until until) {
  std::size_t width = heading.size();
  for (const auto& [name, summary] : rows) width = std::max(width, name.size());
  const bool connecting = until == Until::Connected;
  std::string table = fmt::format(
      "{:{}}  episodes    found  median to find  mean to find  90th percentile{}  truth in belief\n", heading,
      width, connecting ? "  connected  median to connect" : "");
  for (const auto& [name, s] : rows) {
    table += fmt::format("{:{}}  {:8}  {:5.1f} %  {:12.2f} m  {:10.2f} m  {:13.2f} m", name, width,
                         s.episodes, 100 * s.found, s.distance_to_find.median, s.distance_to_find.mean,
                         s.distance_to_find.ninetieth);
    if (connecting)
      table += fmt::format("  {:7.1f} %  {:15.3f} m", 100 * s.connected, s.distance_to_connect.median);
    table += fmt::format("  {:>15}\n", s.truth_in_belief ? fmt::format("{:.3f}", *s.truth_in_belief) : "-");
  }
  return table + fmt::format("A failure counts as {} m to find{}.\n", Outcome::kSearchLimit,
                             connecting ? fmt::format(", {} m to connect", Outcome::kConnectionLimit) : "");
}

Json summariesJson(const std::vector<NamedSummary>& rows, Until until) {
  Json json = Json::object();
  for (const auto& [name, summary] : rows) json[name] = summaryJson(summary, until);
  return json;
}

Json summaryJson(const Summary& summary, Until until) {
  Json json{{"episodes", summary.episodes},
            {"found", summary.found},
            {"distance_to_find_m", toJson(summary.distance_to_find)},
            {"duration_s", toJson(summary.duration)},
            {"truth_in_belief", summary.truth_in_belief ? Json(*summary.truth_in_belief) : Json()}};
  if (until == Until::Connected) {
    json["connected"] = summary.connected;
    json["distance_to_connect_m"] = toJson(summary.distance_to_connect);
    json["median_entropy_on_connecting"] =
        summary.entropy_on_connecting ? Json(*summary.entropy_on_connecting) : Json();
  }
  return json;
}

}  // namespace blindplug
