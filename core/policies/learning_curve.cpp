#include "core/policies/learning_curve.h"

#include <limits>
#include <nlohmann/json.hpp>

namespace blindplug {

int LearningCurve::best() const {
  constexpr double kChance = 0.011;  // equally good policies differ by a failure or two in 200
  int best = 0;
  for (int i = 1; i < std::ssize(rounds); ++i) {
    const bool connects = rounds[i].connected >= rounds.front().connected - kChance;
    if (connects && rounds[i].mean_to_find < rounds[best].mean_to_find) best = i;
  }
  return best + 1;
}

LearningCurve readLearningCurve(const JsonReader& json) {
  LearningCurve curve{json["scene"].text(), json["starts"].integer(1, std::numeric_limits<int>::max()), {}};
  for (const JsonReader& round : json["rounds"].items()) {
    curve.rounds.push_back({round["found"].number(0, 1), round["connected"].number(0, 1),
                            round["median_to_find_m"].number(), round["mean_to_find_m"].number()});
  }
  if (curve.rounds.empty()) json["rounds"].fail("must hold at least one round.");
  return curve;
}

Json toJson(const LearningCurve& curve) {
  Json rounds = Json::array();
  for (const RoundScore& round : curve.rounds) {
    rounds.push_back({{"found", round.found},
                      {"connected", round.connected},
                      {"median_to_find_m", round.median_to_find},
                      {"mean_to_find_m", round.mean_to_find}});
  }
  return {{"scene", curve.scene}, {"starts", curve.starts}, {"kept_round", curve.best()}, {"rounds", rounds}};
}

}  // namespace blindplug
