#include "core/planning/planner.h"

#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Episode plannerOn(const Trial& trial) {
  return simulate(trial, withController(std::make_unique<Planner>(trial.scene, trial.seed), trial.scene));
}

Outcome plannedOutcome(const Trial& trial) {
  Episode episode = plannerOn(trial);
  while (episode.step()) {
  }
  return episode.outcome();
}

TEST_CASE("the planner connects each socket from beside it, by a short way", "[planner]") {
  const Scene scene = loadScene(GENERATE("socket-a", "socket-b", "socket-c"));
  std::vector<double> distances;
  for (const Seed seed : {1, 2, 3, 4, 5}) {
    const Outcome outcome = plannedOutcome({scene, makeStart(scene, StartKind::Beside, 0, seed), seed});
    CHECK(outcome.connected);
    distances.push_back(outcome.distanceToConnect());
  }
  CAPTURE(scene.name, distances);
  std::ranges::sort(distances);
  CHECK(distances[2] < 0.18);
}

TEST_CASE("the planner comes back from missing the wall on either side, in front of it or behind",
          "[planner]") {
  const Scene scene = loadScene("socket-a");
  const Vec3 start = GENERATE(Vec3(0.16, -0.59, 0.02), Vec3(0.16, 0.59, 0.16), Vec3(0.64, 0.59, 0.02));
  const Box box = scene.startBox();
  const Outcome outcome =
      plannedOutcome({scene, {scene.fromWall(start), {box, box.center()}}, 1, Until::Found});
  CHECK(outcome.found);
}

TEST_CASE("the planner connects wherever the socket is, with twice the noise", "[planner]") {
  const Seed seed = GENERATE(1, 2, 3);
  Scene scene = loadScene(std::array{"socket-a", "socket-b", "socket-c"}.at(seed - 1));
  Random random(seed, Stream::Study);
  scene.socket.center = {random.uniform(-0.36, 0.36), random.uniform(-0.16, 0.16)};
  scene.noise.drift *= 2;
  scene.noise.force *= 2;
  CHECK(plannedOutcome({scene, makeStart(scene, StartKind::Random, 0, seed), seed}).connected);
}

TEST_CASE("the planner gets out of a belief that is sure and wrong", "[planner]") {
  const Scene scene = loadScene("socket-c");
  const Box believed = boxAround({0.005, 0, 0}, Vec3::Constant(0.004));
  CHECK(plannedOutcome({scene, {{0.005, 0.025, 0.02}, {believed, believed.center()}}, 1}).connected);
}

TEST_CASE("the planner does not give up on a wall that is small beside its doubt", "[planner]") {
  Scene scene = loadScene("socket-a");
  scene.wall.width = scene.wall.height = 0.09;
  Episode episode = plannerOn({scene, makeStart(scene, StartKind::Random, 0, 1), 1});
  episode.step();
  REQUIRE_FALSE(episode.plan().empty());
  CHECK(episode.plan().back().norm() > 0.1);
}

TEST_CASE("until something is felt, the planner's plan does not depend on where the plug truly is",
          "[planner]") {
  Scene scene = loadScene("socket-a");
  scene.noise.drift = 0;
  const Prior prior{scene.startBox(), scene.startBox().center()};
  Episode one = plannerOn({scene, {{0.6, -0.3, 0.03}, prior}, 7});
  Episode other = plannerOn({scene, {{0.5, 0.5, 0.15}, prior}, 7});
  for (int sample = 0; sample < 3 * kSampleRate; ++sample) {
    one.step();
    other.step();
  }
  REQUIRE_FALSE(one.plan().empty());
  CHECK(one.plan() == other.plan());
}

}  // namespace
}  // namespace blindplug
