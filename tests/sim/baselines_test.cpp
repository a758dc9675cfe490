#include "core/policies/built_in.h"
#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Outcome scriptedFrom(const std::string& name, const Scene& scene, const Start& start) {
  constexpr Seed kSeed = 100;
  const BuiltInPolicy* policy = findBuiltInPolicy(name);
  REQUIRE(policy != nullptr);
  Episode episode = simulate({scene, start, kSeed}, withController(policy->make(scene, kSeed), scene));
  while (episode.step()) {
  }
  return episode.outcome();
}

TEST_CASE("every script connects each socket, after meeting the wall's face or missing it", "[baselines]") {
  const std::string name = GENERATE("spiral", "raster", "edges");
  // In W. The approach bears right, so the first start misses by far and the second meets the left side.
  const auto [scene_name, start] = GENERATE(table<std::string, Vec3>({{"socket-a", {0.2, 0.55, 0.09}},
                                                                      {"socket-b", {0.17, -0.59, 0.05}},
                                                                      {"socket-c", {0.5, -0.4, 0.15}},
                                                                      {"corner", {0.4, 0, 0.03}}}));
  const Scene scene = loadScene(scene_name);
  const Box box = scene.startBox();
  const Outcome outcome = scriptedFrom(name, scene, {scene.fromWall(start), {box, box.center()}});
  CAPTURE(name, scene_name);
  CHECK(outcome.connected);
  CHECK(outcome.search_path < 2.5);  // the approach, a second try, and once across the wall
}

TEST_CASE("a script that starts beside the socket does not go looking for the wall's edges", "[baselines]") {
  const Scene scene = loadScene("socket-a");
  const Outcome outcome =
      scriptedFrom(GENERATE("spiral", "raster", "edges"), scene, makeStart(scene, StartKind::Beside, 0, 1));
  CHECK(outcome.connected);
  CHECK(outcome.search_path < 0.1);
}

}  // namespace
}  // namespace blindplug
