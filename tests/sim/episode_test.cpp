#include "core/policies/greedy.h"
#include "core/scene/scene_json.h"
#include "core/teachers/synthetic_teacher.h"
#include "sim/bullet_holder.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Episode greedyOn(const Trial& trial) {
  return simulate(trial, withController(std::make_unique<Greedy>(trial.scene, trial.seed), trial.scene));
}

std::vector<Frame> runOut(Episode& episode) {
  std::vector<Frame> frames;
  while (episode.step()) frames.push_back(episode.frame());
  return frames;
}

TEST_CASE("from beside the socket the controller climbs it and connects, with an honest, sharp belief",
          "[episode]") {
  const Scene scene = loadScene(GENERATE("socket-a", "socket-b", "socket-c", "corner"));
  const Seed seed = GENERATE(1, 2, 3);
  Episode episode = greedyOn({scene, makeStart(scene, StartKind::Beside, 0, seed), seed});
  runOut(episode);
  CAPTURE(scene.name, seed);
  CHECK(episode.outcome().connected);
  CHECK(episode.frame().truth.position.x() < scene.goal().x() + 1e-4);
  CHECK(episode.outcome().truth_in_belief > 0.95);
  CHECK(episode.outcome().final_entropy < -12);
  CHECK(episode.outcome().peak_force < 15);
}

TEST_CASE("after a miss the controller comes back round the wall, from beside it or behind it", "[episode]") {
  const Vec3 place = GENERATE(Vec3(-0.12, 0.47, 0.05), Vec3(-0.3, -0.25, 0.05));
  Episode episode = greedyOn(
      {loadScene("socket-a"), {place, {boxAround(place, Vec3::Constant(0.04)), place}}, 1, Until::Found});
  runOut(episode);
  CHECK(episode.outcome().found);
  CHECK(episode.outcome().search_path < 1.3);
}

TEST_CASE("sliding along the wall, the controller holds 3 N", "[episode]") {
  const Vec3 place(-0.005, 0.35, 0);
  Episode episode =
      greedyOn({loadScene("socket-a"), {place, {boxAround(place, Vec3::Constant(0.004)), place}}, 1});
  while (!episode.tracker().observation().reading.pressing()) REQUIRE(episode.step());
  for (int i = 0; i < 100; ++i) {
    episode.step();
    if (i > 50) REQUIRE_THAT(episode.tracker().observation().force.x(), WithinAbs(3, 0.3));
  }
}

TEST_CASE("two hidden starts feel and act the same until one of them touches", "[episode]") {
  const Scene scene = loadScene("socket-a");
  const auto teacher_from = [&](StartKind kind) {
    return simulate({scene, makeStart(scene, kind, 0, 4), 4},
                    std::make_unique<SyntheticTeacher>(kRoster[0], scene, 4));
  };
  Episode left = teacher_from(StartKind::Left);
  Episode right = teacher_from(StartKind::Right);
  int steps = 0;
  while (left.step() && right.step() && left.frame().truth.position.x() > 0) {
    REQUIRE((left.tracker().observation().features.vector() - right.tracker().observation().features.vector())
                .norm() < 1e-5);
    ++steps;
  }
  CHECK(steps > 150);
}

TEST_CASE("a replay has exactly the live belief, whatever the recorded truth says", "[episode]") {
  const Scene scene = loadScene("socket-a");
  const Trial trial{scene, makeStart(scene, StartKind::Random, 0, 12), 12};
  Episode live = simulate(trial, std::make_unique<SyntheticTeacher>(kRoster[3], scene, 12));
  std::vector<Frame> frames = runOut(live);
  REQUIRE(live.outcome().connected);

  double path = (frames[0].truth.position - trial.start.position).norm();
  for (std::size_t i = 1; i < frames.size(); ++i)
    path += (frames[i].truth.position - frames[i - 1].truth.position).norm();
  CHECK_THAT(live.outcome().search_path + live.outcome().connection_path, WithinAbs(path, 1e-9));

  for (Frame& frame : frames) frame.truth = {};
  Episode again = replay(trial, frames);
  runOut(again);
  CHECK(again.tracker().observation().features.vector() == live.tracker().observation().features.vector());
  CHECK_FALSE(again.outcome().found);
}

}  // namespace
}  // namespace blindplug
