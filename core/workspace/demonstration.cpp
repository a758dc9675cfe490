#include "core/workspace/demonstration.h"

#include <nlohmann/json.hpp>

#include "core/scene/scene_json.h"

namespace blindplug {
namespace {

constexpr auto kDemonstrationFormat = "blindplug-demonstration";
constexpr int kDemonstrationVersion = 2;
/// Only a trimmed one has this, so that a program which would ignore the trim refuses it, and no other.
constexpr int kTrimmedVersion = 3;

Vec3 readPoint(const JsonReader& json) {
  constexpr double kFarthest = 20;  // [m]
  for (const JsonReader& coordinate : json.items()) coordinate.number(-kFarthest, kFarthest);
  return json.numbers(3);
}

Prior readPrior(const JsonReader& json) {
  Prior prior{{readPoint(json["min"]), readPoint(json["max"])}, readPoint(json["first_guess"])};
  if (prior.box.sizes().minCoeff() < 1e-4) json.fail("must have its max above its min on every axis.");
  return prior;
}

Outcome readOutcome(const JsonReader& json) {
  constexpr double kLargest = 1e6;
  return {json["found"].flag(),
          json["connected"].flag(),
          json["search_path_m"].number(0, kLargest),
          json["connection_path_m"].number(0, kLargest),
          json["duration_s"].number(0, kLargest),
          json["peak_force_n"].number(),
          json["final_entropy"].number(),
          json["truth_in_belief"].number()};
}

Json toJson(const Outcome& outcome) {
  return {{"found", outcome.found},
          {"connected", outcome.connected},
          {"search_path_m", outcome.search_path},
          {"connection_path_m", outcome.connection_path},
          {"duration_s", outcome.duration},
          {"peak_force_n", outcome.peak_force},
          {"final_entropy", outcome.final_entropy},
          {"truth_in_belief", outcome.truth_in_belief}};
}

Instruments readInstruments(const JsonReader& json) {
  Instruments instruments{std::nullopt, json["emulated"].flag(), {}};
  if (json.has("calibration")) instruments.calibration = readCalibration(json["calibration"]);
  const JsonReader provenance = json["provenance"];
  for (const std::string& key : provenance.keys()) {
    if (provenance[key].isText()) {
      instruments.provenance[key] = provenance[key].text();
    } else {
      instruments.provenance[key] = provenance[key].number();
    }
  }
  for (const JsonReader& warning : json["warnings"].items()) instruments.warnings.push_back(warning.text());
  return instruments;
}

Json toJson(const Instruments& instruments) {
  Json provenance = Json::object();
  for (const auto& [key, fact] : instruments.provenance)
    provenance[key] = std::visit([](const auto& value) { return Json(value); }, fact);
  return {{"emulated", instruments.emulated},
          {"warnings", instruments.warnings},
          {"provenance", provenance},
          {"calibration", instruments.calibration ? toJson(*instruments.calibration) : Json()}};
}

void readTrim(const JsonReader& json, Demonstration& demonstration) {
  if (!demonstration.outcome) json.fail("needs a recording that has an outcome.");
  const Outcome whole = *demonstration.outcome;
  const int end = json["end"].integer(1, whole.samples() + demonstration.samples_after_outcome);
  const int judged = std::min(end, whole.samples());
  demonstration.trim = {json["begin"].integer(0, judged - 1), end, whole, json["excludes"].flag()};
  demonstration.outcome = readOutcome(json["outcome"]);
  if (demonstration.outcome->samples() != judged)
    json["outcome"].fail("is not that at the trim's end. Remove the trim, and make it again in the window.");
}

}  // namespace

Demonstration Demonstration::untrimmed() const {
  Demonstration whole = *this;
  if (!trim) return whole;
  whole.outcome = trim->whole;
  whole.excluded = excluded && !trim->excludes;
  whole.trim.reset();
  return whole;
}

Demonstration readDemonstration(const JsonReader& json, std::string id) {
  json.requireFormat(kDemonstrationFormat, kTrimmedVersion);
  Demonstration demonstration{
      std::move(id),
      json["teacher"].text(),
      json["source"].choice<Source>(),
      json["sight"].choice<Sight>(),
      {readScene(json["scene"]),
       {readPoint(json["start"]), readPrior(json["prior"])},
       json["seed"].seed(),
       json["until"].choice<Until>()},
      json.has("outcome") ? std::optional(readOutcome(json["outcome"])) : std::nullopt,
      json["excluded"].flag()};
  if (demonstration.source == Source::Holder || demonstration.source == Source::Import) {
    demonstration.instruments = readInstruments(json["instruments"]);
    demonstration.trial.allowances = {json["shortest_chord"].number(0, 0.01),
                                      json["hole_slack"].number(0, 0.02)};
    demonstration.samples_after_outcome = json["samples_after_outcome"].integer(0, 100'000'000);
  }
  if (json.has("group")) demonstration.group = json["group"].choice<Group>();
  if (json.has("trim")) readTrim(json["trim"], demonstration);
  return demonstration;
}

Json toJson(const Demonstration& demonstration) {
  const Trial& trial = demonstration.trial;
  const Prior& prior = trial.start.prior;
  Json json{{"format", kDemonstrationFormat},
            {"version", kDemonstrationVersion},
            {"teacher", demonstration.teacher},
            {"source", nameOf(demonstration.source)},
            {"sight", nameOf(demonstration.sight)},
            {"excluded", demonstration.excluded},
            {"outcome", demonstration.outcome ? toJson(*demonstration.outcome) : Json()},
            {"seed", trial.seed},
            {"until", nameOf(trial.until)},
            {"start", toJson(trial.start.position)},
            {"prior",
             {{"min", toJson(prior.box.min())},
              {"max", toJson(prior.box.max())},
              {"first_guess", toJson(prior.first_guess)}}},
            {"scene", toJson(trial.scene)}};
  if (demonstration.group) json["group"] = nameOf(*demonstration.group);
  if (demonstration.instruments) {
    json["shortest_chord"] = trial.allowances.shortest_chord;
    json["hole_slack"] = trial.allowances.hole_slack;
    json["samples_after_outcome"] = demonstration.samples_after_outcome;
    json["instruments"] = toJson(*demonstration.instruments);
  }
  if (const std::optional<Trim>& trim = demonstration.trim) {
    json["version"] = kTrimmedVersion;
    json["outcome"] = toJson(trim->whole);
    json["trim"] = {{"begin", trim->begin},
                    {"end", trim->end},
                    {"excludes", trim->excludes},
                    {"outcome", toJson(demonstration.outcome.value())}};
  }
  return json;
}

}  // namespace blindplug
