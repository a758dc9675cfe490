#include "core/policies/learned_policy.h"

#include <nlohmann/json.hpp>

#include "core/learning/model_json.h"
#include "core/policies/insertion.h"
#include "core/policies/policy.h"

namespace blindplug {
namespace {

constexpr auto kPolicyFormat = "blindplug-policy";
constexpr int kPolicyVersion = 2;

}  // namespace

LearnedPolicy readLearnedPolicy(const JsonReader& json, std::string name) {
  json.requireFormat(kPolicyFormat, kPolicyVersion);
  LearnedPolicy policy;
  policy.name = std::move(name);
  const JsonReader settings = json["settings"];
  policy.settings = {settings["method"].choice<Method>(),
                     settings.has("components")
                         ? std::optional(settings["components"].integer(1, TrainingSettings::kMostComponents))
                         : std::nullopt,
                     settings["fits"].integer(1, TrainingSettings::kMostFits),
                     settings["weights"].choice<Weighting>(),
                     settings["discount"].number(),
                     settings["lambda"].number(),
                     settings["kernel_width"].number(),
                     settings["seed"].seed()};
  for (const JsonReader& id : json["demonstrations"].items()) policy.demonstrations.push_back(id.text());
  policy.model = readGmm(json["model"], kDirectionRows + kFeatureRows);
  if (json.has("value_function")) policy.value = readValueFunction(json["value_function"], kFeatureRows);
  if (json.has("insertion"))
    policy.insertion = readGmm(json["insertion"], InsertionSample::RowsAtCompileTime);
  policy.settings.insertion = policy.insertion.has_value();
  if (settings.has("rounds"))
    policy.settings.rounds = settings["rounds"].integer(1, TrainingSettings::kMostRounds);
  if (settings.has("rollouts"))
    policy.settings.rollouts =
        settings["rollouts"].integer(TrainingSettings::kFewestRollouts, TrainingSettings::kMostRollouts);
  if (json.has("learning_curve")) policy.learning_curve = readLearningCurve(json["learning_curve"]);
  return policy;
}

Json toJson(const LearnedPolicy& policy) {
  const TrainingSettings& s = policy.settings;
  return {{"format", kPolicyFormat},
          {"version", kPolicyVersion},
          {"settings",
           {{"method", nameOf(s.method)},
            {"components", s.components ? Json(*s.components) : Json()},
            {"fits", s.fits},
            {"weights", nameOf(s.weighting)},
            {"discount", s.discount},
            {"lambda", s.lambda},
            {"kernel_width", s.kernel_width},
            {"seed", s.seed},
            {"rounds", s.rounds},
            {"rollouts", s.rollouts}}},
          {"demonstrations", policy.demonstrations},
          {"learning_curve", policy.learning_curve ? toJson(*policy.learning_curve) : Json()},
          {"model", toJson(policy.model)},
          {"insertion", policy.insertion ? toJson(*policy.insertion) : Json()},
          {"value_function", policy.value ? toJson(*policy.value) : Json()}};
}

}  // namespace blindplug
