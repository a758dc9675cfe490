#include "sim/workflow/programs/policy_protocol.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/control/agent_failure.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/programs/user_program.h"

namespace blindplug {
namespace {

Json contactJson(const ContactReading& reading) {
  constexpr std::array kSideNames{std::pair(Sides::kAhead, "ahead"),   std::pair(Sides::kBehind, "behind"),
                                  std::pair(Sides::kLeft, "left"),     std::pair(Sides::kRight, "right"),
                                  std::pair(Sides::kBottom, "bottom"), std::pair(Sides::kTop, "top")};
  Json blocked = Json::array();
  for (const auto& [side, name] : kSideNames) {
    if ((reading.blocked & side) != 0) blocked.push_back(name);
  }
  return {{"touching", reading.touching}, {"blocked", std::move(blocked)}};
}

Json beliefJson(const MassGrid& belief) {
  const Grid& grid = belief.grid;
  return {{"origin", toJson(grid.origin)},
          {"cell", toJson(grid.cell)},
          {"size", {grid.size.x(), grid.size.y(), grid.size.z()}},
          {"mass", toJson(belief.mass.cast<double>().matrix())}};
}

[[noreturn]] void refuseAnswer(std::string_view line, std::string_view why) {
  throw AgentFailure(AgentFailure::Cause::Nonsense,
                     fmt::format(R"(answered '{:.80}', {}. An answer is like {{"direction": [-1, 0, 0]}}.)",
                                 printableLine(line), why));
}

Json answerJson(std::string_view line) {
  constexpr std::string_view kNotFinite = "in which a number is not finite";
  try {
    return Json::parse(line);
  } catch (const Json::out_of_range&) {
    refuseAnswer(line, kNotFinite);
  } catch (const Json::exception&) {
    // As Python and C print such numbers, which JSON cannot hold.
    const std::string text = lowerCase(line);
    const bool listed = text.find('[') != std::string::npos && text.starts_with('{');
    const bool spelt = text.find("nan") != std::string::npos || text.find("inf") != std::string::npos;
    refuseAnswer(line, listed && spelt ? kNotFinite : "which is not JSON");
  }
}

}  // namespace

std::string greetingLine(const Scene& scene, Seed trial_seed) {
  return jsonText({{"protocol", kPolicyProtocolVersion},
                   {"scene", toJson(scene)},
                   {"seed", Random(trial_seed, Stream::Agent).seed()}},
                  /*indented=*/false);
}

std::string stepLine(int step, const Observation& observation, const MassGrid* belief) {
  const Features& features = observation.features;
  const Wrench& wrench = observation.sample.wrench;
  Json json{{"time", static_cast<double>(step) / kSampleRate},
            {"features", {{"most_likely", toJson(features.most_likely)}, {"entropy", features.entropy}}},
            {"contact", contactJson(observation.reading)},
            {"wrench", {{"force", toJson(wrench.force)}, {"torque", toJson(wrench.torque)}}},
            {"displacement", toJson(observation.sample.displacement)}};
  if (belief != nullptr) json["belief"] = beliefJson(*belief);
  return jsonText(json, /*indented=*/false);
}

ProgramAnswer parseProgramAnswer(std::string_view line) {
  const Json json = answerJson(line);
  ProgramAnswer answer;
  try {
    const JsonReader reader(json, "the answer");
    reader.allowOnly({"direction", "belief"});
    answer = {reader["direction"].numbers(3), reader.has("belief") && reader["belief"].flag()};
  } catch (const Error&) {
    refuseAnswer(line,
                 R"(which must have a "direction" of three numbers, and besides it at most "belief": true)");
  }
  const double largest = answer.direction.cwiseAbs().maxCoeff();
  if (largest == 0) refuseAnswer(line, "in which the direction is zero");
  answer.direction = Vec3(answer.direction / largest).normalized();  // its squares could overflow or vanish
  return answer;
}

}  // namespace blindplug
