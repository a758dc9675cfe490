#include "core/policies/improver.h"

#include <nlohmann/json.hpp>

#include "core/learning/conditional.h"
#include "core/policies/learned_policy.h"
#include "core/policies/rollout.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Gaussian heading(const Vec3& direction, const Vec3& place, double spread) {
  Eigen::VectorXd mean(7);
  mean << direction, place, 0;
  return {0.5, mean, spread * spread * Eigen::MatrixXd::Identity(7, 7)};
}

Vec3 regressionAt(Conditional& policy, const Vec3& place) {
  policy.condition(Eigen::Vector4d(place.x(), place.y(), place.z(), 0));
  return policy.regression();
}

/// A point that knows where it is follows the mixture to the plane x = 0.
Transitions walkToPlane(const Gmm& model, Vec3 place) {
  constexpr int kMostSteps = 200;
  Conditional policy(model, 3);
  Eigen::MatrixXd states = Eigen::MatrixXd::Zero(10, kMostSteps);
  int steps = 0;
  for (; steps < kMostSteps && place.x() > 0; ++steps) {
    states.col(steps).head<3>() = states.col(steps).segment<3>(4) = place;
    place += kRolloutStep * regressionAt(policy, place).normalized();
  }
  return oneEpisode(states.leftCols(steps), Eigen::MatrixXd(0, steps), place.x() > 0 ? 0.5 : 1);
}

TEST_CASE("practice straightens a slanting way to a plane, and leaves alone what it never met", "[rounds]") {
  const Gmm slanting{{heading({-0.5, 0.87, 0}, {0.3, 0.3, 0}, 0.3), heading({0, 0, 1}, {30, 0, 0}, 0.3)}};
  const Vec3 start(0.6, 0, 0);
  const auto length = [&](const Gmm& model) { return kRolloutStep * walkToPlane(model, start).size(); };
  REQUIRE(length(slanting) > 1.19);

  Improver improver(slanting, 20, 1);
  Random random(1, Stream::Start);
  for (int batch = 0; batch < 8; ++batch) {
    std::vector<Transitions> rollouts;
    while (std::ssize(rollouts) < improver.batchSize()) {
      const Vec3 own = start + 0.05 * random.normal3();
      for (int twin = 0; twin < 2; ++twin)
        rollouts.push_back(walkToPlane(improver.explorer(static_cast<int>(rollouts.size())), own));
    }
    improver.improve(rollouts);
  }
  CHECK(length(improver.model()) < 1.06 * start.x());  // whole steps alone can add 2.5 %
  CHECK(improver.model().components[1].mean.isApprox(slanting.components[1].mean));
}

TEST_CASE("a component that is varied wholly to homing heads for the socket", "[rounds]") {
  const Vec3 centre(0.3, -0.2, 0.1);
  Gaussian astray = heading({0, 0, 1}, centre, 0.02);
  astray.covariance(0, 4) = astray.covariance(4, 0) = 0.0003;
  Variation homing = Variation::Zero(5, 1);
  homing(4, 0) = 4;  // spreads of a quarter
  Conditional policy(varied({{astray}}, homing), 3);
  for (const Vec3& offset : {Vec3(0, 0, 0), Vec3(0, 0.04, 0), Vec3(0.03, 0, -0.03)}) {
    const Vec3 to_holes = Vec3(-0.02, 0, 0) - centre - offset;
    // The fit is linear: its error is of second order, a tenth of the 0.1 rad that these offsets turn it.
    CHECK((regressionAt(policy, centre + offset).normalized() - to_holes.normalized()).norm() < 0.015);
  }
}

TEST_CASE("components that overlap are varied alike, and those apart independently", "[rounds]") {
  const Vec3 in = -Vec3::UnitX();
  const VariationSource source(
      {{heading(in, {0, 0, 0}, 0.1), heading(in, {0, 0.05, 0}, 0.1), heading(in, {0, 2, 0}, 0.1)}});
  constexpr int kDraws = 1000;
  Random random(1, Stream::Learning);
  Eigen::Matrix3d seen = Eigen::Matrix3d::Zero();
  for (int i = 0; i < kDraws; ++i) {
    const Variation variation = source.draw(random);
    seen += variation.transpose() * variation / (5 * kDraws);
  }
  // The standard error is at most 0.02.
  CHECK((seen - source.correlation()).cwiseAbs().maxCoeff() < 0.08);
  CHECK((seen - Eigen::Matrix3d{{1, 1, 0}, {1, 1, 0}, {0, 0, 1}}).cwiseAbs().maxCoeff() < 0.08);
}

TEST_CASE("the best round has the shortest mean search of those that still connect", "[rounds]") {
  LearningCurve curve{"socket-a", 200, {{1, 1, 1.2, 1.35}, {1, 0.995, 1.2, 1.25}, {1, 1, 1.0, 1.3}}};
  CHECK(curve.best() == 2);
  curve.rounds.push_back({1, 0.9, 1.0, 1.1});
  CHECK(curve.best() == 2);
}

TEST_CASE("a policy's file keeps its rounds, and one from before there were any has one", "[rounds]") {
  LearnedPolicy policy{
      "p", {.components = 1, .rounds = 2, .rollouts = 40}, {}, {{heading({1, 0, 0}, {0, 0, 0}, 1)}}, {}};
  policy.model.components[0].weight = 1;
  policy.learning_curve = {"corner", 5, {{0.8, 0.6, 1.2, 2.4}, {1, 0.8, 1.1, 1.3}}};
  Json file = toJson(policy);
  CHECK(file["learning_curve"]["kept_round"] == 2);
  CHECK(toJson(readLearnedPolicy(JsonReader(file, "p.json"), "p")) == file);

  file["learning_curve"]["rounds"].clear();
  CHECK_THROWS_WITH(readLearnedPolicy(JsonReader(file, "p.json"), "p"),
                    ContainsSubstring("at least one round"));

  file.erase("learning_curve");
  file["settings"].erase("rounds");
  file["settings"].erase("rollouts");
  for (const int version : {1, 2}) {
    file["version"] = version;
    const LearnedPolicy old = readLearnedPolicy(JsonReader(file, "p.json"), "p");
    CHECK(old.settings.rounds == 1);
    CHECK_FALSE(old.learning_curve);
  }
}

}  // namespace
}  // namespace blindplug
