#include <nlohmann/json.hpp>

#include "core/belief/likelihood.h"
#include "core/scene/additions.h"
#include "core/scene/limits.h"
#include "core/scene/scene_json.h"
#include "core/scene/starts.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Scene socketAWith(std::vector<Block> blocks) {
  Scene scene = loadScene("socket-a");
  scene.name = "blocked";
  scene.blocks = std::move(blocks);
  return scene;
}

/// The twin: how far socket A's plug, held square with its tips at `p_W`, is from the block; 0 inside it. It
/// knows the plug's measures, and nothing of the likelihood's boxes or of Scene's.
double gapToBlock(const Block& block, const Vec3& p_W) {
  const Vec2 half(block.width / 2, block.height / 2);
  const Rect face(block.center - half - p_W.tail<2>(), block.center + half - p_W.tail<2>());
  const auto gap = [&](double front, double aside) {
    return std::hypot(std::max(0.0, p_W.x() + front - block.proud), std::max(0.0, aside));
  };
  double least = gap(0.044, face.exteriorDistance(Vec2::Zero()) - 0.0175);
  for (const Vec2& pin : {Vec2(-0.0095, 0), Vec2(0.0095, 0), Vec2(0, 0.005)})
    least = std::min(least, gap(0.002, face.exteriorDistance(pin)) - 0.002);
  for (int row = -50; row <= 50; ++row) {  // the hexagon, in strips
    const double z = row * 0.0002;
    const double y = 0.0175 - std::abs(z);
    least = std::min(least, gap(0.019, face.exteriorDistance(Rect(Vec2(-y, z), Vec2(y, z)))));
  }
  return std::max(0.0, least);
}

bool couldFeel(Likelihood& likelihood, const Vec3& p_S, const ContactReading& reading) {
  const Box cell = boxAround(p_S, Vec3::Constant(0.0004));
  return likelihood.evaluate({cell.min(), cell.sizes(), Index3::Ones()}, {reading})[0] > 0;
}

TEST_CASE("round any block, the likelihood agrees with the plug's true distance from it", "[blocks]") {
  Random random(GENERATE(1, 2, 3, 4, 5, 6), Stream::Filter);
  const Block block{{random.uniform(0.15, 0.25), random.uniform(-0.08, 0.08)},
                    random.uniform(0.01, 0.1),
                    random.uniform(0.01, 0.1),
                    random.uniform(0.005, 0.07)};
  const Scene scene = socketAWith({block});
  Likelihood likelihood(scene);
  int inside = 0;
  int ruled_out = 0;
  int touching = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const Vec3 p_W(random.uniform(0.002, block.proud + 0.01),
                   block.center.x() + random.uniform(-1, 1) * (block.width / 2 + 0.03),
                   block.center.y() + random.uniform(-1, 1) * (block.height / 2 + 0.03));
    const double gap = gapToBlock(block, p_W);
    const bool free = couldFeel(likelihood, scene.fromWall(p_W), {});
    const bool felt = couldFeel(likelihood, scene.fromWall(p_W), {true, 0});
    CAPTURE(p_W, gap);
    if (gap == 0) {
      ++inside;
      ruled_out += free ? 0 : 1;
      continue;
    }
    REQUIRE(free);
    if (gap < 0.0005) REQUIRE(felt);
    touching += gap < 0.0005 ? 1 : 0;
    if (gap > 0.009) REQUIRE_FALSE(felt);  // the corner of a box round the holder is 7.2 mm from it
  }
  CHECK(touching > 10);
  CHECK(ruled_out > 0.75 * inside);  // the rest are within the tolerance, or round a corner
}

TEST_CASE("a block is felt on the side where it is, also by a plug whose pins are on the socket",
          "[blocks]") {
  // Its left side is at y = 36 mm, and the body reaches 17.5 mm to the right.
  const Scene scene = socketAWith({{{0.061, 0}, 0.05, 0.1, 0.04}});
  REQUIRE_FALSE(whyImpossible(scene));
  Likelihood with(scene);
  Likelihood without(socketAWith({}));
  const Vec3 against(0, 0.0185, 0.027);
  CHECK(couldFeel(with, against, {true, Sides::kRight}));
  CHECK_FALSE(couldFeel(with, against, {true, Sides::kLeft}));
  CHECK_FALSE(couldFeel(without, against, {true, Sides::kRight}));
  CHECK(couldFeel(with, {0.03, 0.061, 0}, {true, Sides::kAhead}));
}

TEST_CASE("blocks come back from their file, whose version tells older programs to refuse it", "[blocks]") {
  const Scene scene = socketAWith({{{-0.2, 0.05}, 0.07, 0.06, 0.01}, {{0.3, 0}, 0.2, 0.4, 0.03}});
  const Json json = toJson(scene);
  CHECK(json["version"] == 2);
  CHECK(json["blocks"][0] ==
        Json::parse(R"({"y": -0.2, "z": 0.05, "width": 0.07, "height": 0.06, "proud": 0.01})"));
  const ScratchFolder folder;
  CHECK(toJson(loadScene(folder.write("mine.json", jsonText(json)))) == json);
  CHECK(toJson(socketAWith({}))["version"] == 1);
  CHECK_FALSE(toJson(socketAWith({})).contains("blocks"));
}

TEST_CASE("a block that cannot stand is refused by its number, with the cause", "[blocks]") {
  const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
      {"/blocks/1/y", 0.39, "blocks[1] reaches past the wall's edge"},
      {"/blocks/1/z", -0.19, "blocks[1] reaches past the wall's edge"},
      {"/blocks/0/y", -0.05, "blocks[0] lies over the socket"},
      {"/plug/holder/radius", 0.06, "blocks[1] is in the plug's way"},
      {"/start_box/center/0", 0.28, "blocks[1] stands out as far as the start box"},
      {"/blocks/0/width", 70, "blocks[0].width is 70 but must be between 0.001 and 5. Lengths are in metres"},
      {"/blocks/0/proud", 0, "blocks[0].proud is 0"},
      {"/blocks/0/depth", 0.01, "blocks[0].depth is not a known setting"},
      {"/blocks/0/z", nullptr, "blocks[0].z is missing"},
      {"/blocks", "none", "must be a list"},
      {"/blocks", toJson(socketAWith(std::vector<Block>(17, {{0.2, 0}, 0.01, 0.01, 0.01})))["blocks"],
       "17 blocks"},
  }));
  Json json = toJson(socketAWith({{{-0.2, 0}, 0.07, 0.07, 0.01}, {{0.08, 0}, 0.05, 0.05, 0.04}}));
  json[Json::json_pointer(pointer)] = value;
  CHECK_THROWS_WITH(readScene(JsonReader(json, "mine.json")), ContainsSubstring(message));
}

TEST_CASE("beside starts on a block that is in its place, not in it", "[blocks]") {
  const Block block{{0.08, 0}, 0.07, 0.07, 0.03};
  const Scene scene = socketAWith({block});
  const Start start = makeStart(scene, StartKind::Beside, 0, 1);
  CHECK(gapToBlock(block, scene.toWall(start.position) + Vec3(0.001, 0, 0)) > 0);
  CHECK(gapToBlock(block, scene.toWall(start.position) - Vec3(0.001, 0, 0)) == 0);
  CHECK(start.prior.box.contains(start.position));
}

TEST_CASE("new guides, pins and decoys leave every bundled scene possible", "[blocks]") {
  for (const std::string& name : bundledSceneNames()) {
    CAPTURE(name);
    Scene scene = loadScene(name);
    scene.plug.pins.push_back(placeForPin(scene));
    while (scene.blocks.size() < SceneLimits::kMostBlocks) scene.blocks.push_back(decoyFor(scene));
    scene.socket.recess.reset();
    scene.socket.ring = ringFor(scene.plug);
    CHECK(whyImpossible(scene).value_or("").empty());
    scene.socket.ring.reset();
    scene.socket.recess = recessFor(scene.plug);
    CHECK(whyImpossible(scene).value_or("").empty());
  }
}

}  // namespace
}  // namespace blindplug
