#include "core/belief/tracker.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A tracker on socket A that is fed made-up samples.
struct Feeling {
  Scene scene = loadScene("socket-a");
  Tracker tracker{scene, makeStart(scene, StartKind::Random, 0, 1).prior, 1};
  const Observation& now = tracker.observation();

  void go(const Vec3& step, int samples, const Vec3& force = Vec3::Zero()) {
    for (int i = 0; i < samples; ++i) tracker.update({step, Rotation::Identity(), {force, Vec3::Zero()}});
  }
  void reachWall() {
    go({-0.001, 0, 0}, 400);
    go(Vec3::Zero(), 10, {3, 0, 0});
  }
  double deviation(int axis) const { return std::sqrt(now.belief.covariance(axis, axis)); }
};

TEST_CASE_METHOD(Feeling, "the prior has the entropy of its box", "[belief]") {
  const double determinant = (scene.start_size.array().square() / 12 + 1e-5).prod();
  CHECK_THAT(
      now.features.entropy,
      WithinAbs(std::log(std::pow(2 * std::numbers::pi * std::numbers::e, 3) * determinant) / 2, 1e-4));
  CHECK_THAT(now.features.entropy, WithinAbs(-1.9, 0.05));
}

TEST_CASE_METHOD(Feeling, "in free air the belief moves, and its variance grows with the distance",
                 "[belief]") {
  tracker = Tracker(scene, {boxAround({0.5, 0, 0}, Vec3::Constant(0.004)), {0.5, 0, 0}}, 1);
  const Moments before = now.belief;
  go({0, 0.001, 0}, 1000);
  CHECK((now.belief.mean - before.mean - Vec3(0, 1, 0)).norm() < 0.001);
  // Doubling cells adds a little more.
  for (int axis = 0; axis < 3; ++axis)
    CHECK_THAT(now.belief.covariance(axis, axis) - before.covariance(axis, axis), WithinRel(1e-4, 0.1));
  CHECK((now.features.most_likely - now.belief.mean).norm() < 0.01);
}

TEST_CASE_METHOD(Feeling, "touching the wall fixes depth but not height", "[belief]") {
  const double height = deviation(2);
  reachWall();
  CHECK(deviation(0) < 0.02);  // pins on the wall or the socket, or the plug's body on the wall's rim
  CHECK_THAT(deviation(2), WithinRel(height, 0.1));
  go({0, 0.001, 0}, 100, {3, -0.9, 0});
  CHECK(deviation(0) < 0.002);
  CHECK_THAT(deviation(1), WithinRel(0.723 / std::sqrt(12), 0.15));
}

TEST_CASE_METHOD(Feeling, "reaching far and feeling nothing leaves only the two sides of the wall",
                 "[belief]") {
  go({-0.001, 0, 0}, 750);
  CHECK(tracker.belief().massAt({-0.3, 0, 0.09}) == 0);
  CHECK(tracker.belief().massAt({-0.3, 0.52, 0.09}) > 0);
  CHECK(tracker.belief().massAt({-0.3, -0.52, 0.09}) > 0);
}

TEST_CASE_METHOD(Feeling, "drift along x while sliding leaves the belief flat on the wall", "[belief]") {
  reachWall();
  Random random(8, Stream::Noise);
  for (int i = 0; i < 150; ++i)
    go(Vec3(0.005 * std::sqrt(0.001) * random.normal(), 0.001, 0), 1, {3, -0.9, 0});
  const MassGrid& belief = tracker.belief();
  const double x = now.belief.mean.x();
  CHECK_THAT(x, WithinAbs(-0.01, 0.002));
  for (const double y : {-0.1, 0.1, 0.39})
    CHECK_THAT(belief.massAt({x, y, 0.1}), WithinRel(belief.massAt({x, 0.25, 0.1}), 0.05F));
  CHECK(belief.massAt({x, 0.25, 0.1}) > 0);
}

TEST_CASE_METHOD(Feeling, "one wrong force sample leaves the belief as it was", "[belief]") {
  const Vec3 spike = GENERATE(Vec3(30, 0, 0), Vec3(0, 30, 0), Vec3(0, 0, -30));
  go({-0.001, 0, 0}, 300);
  const double entropy = now.features.entropy;
  go(Vec3::Zero(), 1, spike);
  go(Vec3::Zero(), 5);
  CHECK_THAT(now.features.entropy, WithinAbs(entropy, 0.01));
  CHECK(now.widenings == 0);
}

TEST_CASE_METHOD(Feeling, "a run of impossible readings widens the belief until it explains them",
                 "[belief]") {
  tracker = Tracker(scene, {boxAround({0.1, 0.2, 0}, Vec3::Constant(0.004)), {0.1, 0.2, 0}}, 1);
  go(Vec3::Zero(), 40, {3, 0, 0});
  CHECK(now.contradictions == 1);
  CHECK(now.widenings == 1);
  CHECK_THAT(now.belief.mean.x(), WithinAbs(-0.01, 0.003));
  CHECK_THAT(now.belief.mean.y(), WithinAbs(0.2, 0.02));
}

TEST_CASE_METHOD(Feeling, "no run of nonsense breaks the filter or its cell budget", "[belief]") {
  Random random(9, Stream::Noise);
  for (int burst = 0; burst < 150; ++burst) {
    go(random.normal3() * 0.003, static_cast<int>(random.uniform(1, 30)), random.normal3() * (burst % 3) * 4);
    const MassGrid& belief = tracker.belief();
    REQUIRE(now.features.vector().allFinite());
    REQUIRE_THAT(belief.mass.sum(), WithinAbs(1, 1e-3));
    REQUIRE(belief.grid.count() <= 6 * FilterSettings().cell_budget);
    REQUIRE(belief.massAt(now.features.most_likely) >= 0.79 * belief.mass.maxCoeff());
  }
}

TEST_CASE_METHOD(Feeling, "the most likely state sticks while it is plausible, then falls back along its way",
                 "[belief]") {
  const Vec3 first = now.features.most_likely;
  go({-0.001, 0, 0}, 300);
  CHECK((now.features.most_likely - first + Vec3(0.3, 0, 0)).norm() < 1e-9);
  go({-0.001, 0, 0}, 200);
  CHECK(now.features.most_likely.x() > -0.03);
  CHECK(sideways(now.features.most_likely - first).norm() < 1e-9);
}

}  // namespace
}  // namespace blindplug
