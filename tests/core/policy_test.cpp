#include "core/policies/experience.h"
#include "core/policies/greedy.h"
#include "core/policies/mixture_policy.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A component that goes `direction` wherever the most likely state is near `place`.
Gaussian going(const Vec3& direction, const Vec3& place) {
  Eigen::VectorXd mean(7);
  mean << direction, place, 0;
  return {0.5, mean, 0.01 * Eigen::MatrixXd::Identity(7, 7)};
}

Observation movingAt(const Vec3& place) {
  Observation observation;
  observation.features.most_likely = place;
  observation.sample.displacement = {0, 0.001, 0};
  return observation;
}

TEST_CASE("Equations 11 and 12 weigh each mode by its angle from the last direction", "[policies]") {
  const ModeBlend blend(Eigen::Vector3d(0.2, 0.5, 0.3), Eigen::Matrix3d::Identity(), Vec3::UnitY());
  const double across = std::exp(-std::numbers::pi / 2);
  CHECK_THAT(blend.support, WithinAbs(0.5 + 0.5 * across, 1e-12));
  CHECK(blend.direction.isApprox(Vec3(0.2 * across, 0.5, 0.3 * across).normalized()));
}

TEST_CASE("between two opposite modes a policy draws one and keeps to it", "[policies]") {
  const Gmm model{{going(Vec3::UnitY(), Vec3::Zero()), going(-Vec3::UnitY(), Vec3::Zero())}};
  int to_the_right = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    MixturePolicy policy(model, seed);
    const Vec3 first = policy.direction(movingAt(Vec3::Zero()), {});
    to_the_right += first.y() > 0 ? 1 : 0;
    for (int i = 0; i < 500; ++i) REQUIRE(policy.direction(movingAt(Vec3::Zero()), {}).isApprox(first));
  }
  CHECK((to_the_right > 10 && to_the_right < 30));
}

TEST_CASE("a policy turns back when the mode it follows has vanished", "[policies]") {
  MixturePolicy policy({{going(Vec3::UnitY(), {0, -1, 0}), going(-Vec3::UnitY(), {0, 1, 0})}}, 1);
  CHECK(policy.direction(movingAt({0, -1, 0}), {}).isApprox(Vec3::UnitY()));
  CHECK(policy.direction(movingAt({0, 1, 0}), {}).isApprox(-Vec3::UnitY()));
}

TEST_CASE("Greedy heads from the most likely state for the holes", "[policies]") {
  CHECK(
      Greedy(loadScene("socket-a"), 1).direction(movingAt({0.28, 0.4, 0}), {}).isApprox(Vec3(-0.6, -0.8, 0)));
}

TEST_CASE("a policy that gets nowhere for three seconds leaves its way for half as long", "[policies]") {
  Greedy greedy(loadScene("socket-a"), 1);
  Observation stuck = movingAt({0, 0.1, 0});
  stuck.sample.displacement.setZero();
  const Vec3 usual = greedy.direction(stuck, {});
  std::vector<int> away;
  for (int sample = 2; sample < 600; ++sample) {
    if (greedy.direction(stuck, {}) != usual) away.push_back(sample);
  }
  REQUIRE(away.size() == 151);
  CHECK(away.front() == 300);
}

TEST_CASE("experience is sampled by distance, so pauses add nothing", "[policies]") {
  const Scene scene = loadScene("socket-a");
  const Trial trial{scene, makeStart(scene, StartKind::Center, 0, 1), 1};
  std::vector<Frame> frames(500, {{}, {trial.start.position}});
  for (int i = 200; i < 280; ++i) frames[i].sample.displacement = {0, 0, 0.0013};
  Episode episode = replay(trial, frames);
  const Transitions experience = experienceOf(episode).search;
  REQUIRE(experience.size() == 20);  // four samples make 5.2 mm
  CHECK((experience.actions.colwise() - Vec3::UnitZ()).isZero());
  CHECK_THAT(experience.states(2, 1) - experience.states(2, 0), WithinAbs(0.0052, 1e-9));
  CHECK(experience.episodes.front().reward == 0);
}

}  // namespace
}  // namespace blindplug
