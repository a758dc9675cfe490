#include "core/scene/additions.h"
#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/teach.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Scene sceneWithDecoy() {
  Scene scene = loadScene("socket-a");
  scene.name = "decoy";
  scene.blocks = {{{-0.2, 0}, 0.07, 0.07, 0.01}};
  return scene;
}

Episode builtInOn(const std::string& policy, const Trial& trial) {
  return simulate(trial, contenderOf(*findBuiltInPolicy(policy)).make_agent(trial.scene, trial.seed, {}));
}

TEST_CASE("the plug climbs a block in its way, stays in the belief, and has not found the socket",
          "[blocks]") {
  Scene scene = sceneWithDecoy();
  const double proud = GENERATE(0.004, 0.01, 0.03, 0.06);
  scene.blocks[0].proud = proud;
  scene.blocks[0].height = 0.4;  // there is no way round
  const Vec3 start = scene.fromWall({0.005, -0.3, 0});
  const Box prior = boxAround(start, {0.008, 0.05, 0.02});
  Episode episode = builtInOn("greedy", {scene, {start, {prior, prior.center()}}, 1, Until::Found});

  bool pressed_on_top = false;
  while (episode.step() && episode.frame().truth.position.y() < -0.12) {
    const Vec3 p_W = scene.toWall(episode.frame().truth.position);
    if (std::abs(p_W.y() + 0.2) > 0.03) continue;
    REQUIRE(p_W.x() > proud - 0.001);
    pressed_on_top = pressed_on_top || episode.tracker().observation().reading.pressing();
  }
  CAPTURE(proud);
  CHECK(episode.frame().truth.position.y() >= -0.12);
  CHECK(pressed_on_top);
  CHECK_FALSE(episode.outcome().found);
  CHECK(episode.outcome().truth_in_belief > 0.99);
  // The block's edges have told it where it is across the wall: the prior's spread was 14 mm.
  CHECK(std::sqrt(episode.tracker().observation().belief.covariance(1, 1)) < 0.007);
}

TEST_CASE("greedy and the planner connect though they land on a decoy", "[blocks]") {
  const std::string policy = GENERATE("greedy", "planner");
  const Seed seed = GENERATE(1, 2);
  const Scene scene = sceneWithDecoy();
  // Believing that they are in front of the socket, they go straight in.
  const Box prior = boxAround(scene.fromWall({0.03, -0.1, 0}), {0.01, 0.26, 0.04});
  const Prior mistaken{prior, scene.fromWall({0.03, 0, 0})};
  Episode episode = builtInOn(policy, {scene, {scene.fromWall({0.03, -0.2, 0.005}), mistaken}, seed});
  bool met_decoy = false;
  while (episode.step()) {
    const Truth& truth = episode.frame().truth;
    met_decoy = met_decoy || (episode.tracker().observation().reading.touching &&
                              truth.position.x() > -0.002 && truth.position.y() < -0.15);
  }
  CAPTURE(policy, seed);
  CHECK(met_decoy);
  CHECK(episode.outcome().connected);
  CHECK(episode.outcome().truth_in_belief > 0.95);
}

TEST_CASE("demonstrations keep their blocks, and are not joined by another scene of that name", "[blocks]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  Scene scene = sceneWithDecoy();
  teach(workspace, {scene, 1, 1}, {});
  CHECK(sameScene(workspace.demonstrations().items.at(0).trial.scene, scene));
  scene.blocks.push_back(decoyFor(scene));
  CHECK_THROWS_WITH(teach(workspace, {scene, 1, 1}, {}), ContainsSubstring("such as decoy-2"));
  CHECK_THROWS_WITH(workspace.add(scene), ContainsSubstring("such as decoy-2"));
}

}  // namespace
}  // namespace blindplug
