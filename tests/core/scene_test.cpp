#include <nlohmann/json.hpp>
#include <set>

#include "core/scene/additions.h"
#include "core/scene/outline.h"
#include "core/scene/scene_json.h"
#include "core/scene/solids.h"
#include "core/scene/starts.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

double areaOf(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2& next = polygon[(i + 1) % polygon.size()];
    twice += polygon[i].x() * next.y() - polygon[i].y() * next.x();
  }
  return twice / 2;
}

TEST_CASE("the pieces round an opening cover exactly the rest of the face", "[scene]") {
  Random random(1, Stream::Start);
  const Polygon face = Outline::rectangle({Vec2(-2, -1.5), Vec2(2, 1.5)}).corners();
  for (int sides = 3; sides <= 24; ++sides) {
    const double radius = random.uniform(0.1, 0.4);
    double area = 0;
    for (const Polygon& piece : piecesAround(
             Outline::round({random.uniform(-1, 1), random.uniform(-0.5, 0.5)}, radius, sides), face)) {
      CHECK(areaOf(piece) > 0);
      area += areaOf(piece);
    }
    CHECK_THAT(area, WithinAbs(12 - sides * radius * radius * std::tan(std::numbers::pi / sides), 1e-9));
  }
}

/// In whole millimetres, as people type them, so that sizes often coincide.
Scene randomConnector(Random& random) {
  const auto mm = [&](int low, int high) { return std::round(random.uniform(low, high)) / 1000; };
  Scene scene = loadScene("socket-c");
  scene.socket.width = mm(40, 80);
  scene.socket.height = mm(40, 80);
  scene.plug.body_width = mm(26, 36);
  scene.plug.body_height = mm(20, 32);
  scene.plug.pins = {{mm(-8, 8), mm(-8, 8)}};
  for (auto more = random.below(4); more > 0; --more) scene.plug.pins.push_back(placeForPin(scene));
  if (random.uniform() < 0.3) {
    scene.socket.ring = ringFor(scene.plug);
  } else {
    scene.socket.recess = recessFor(scene.plug);
  }
  return scene;
}

TEST_CASE("the solids of any possible scene have loops whose corners correspond", "[scene]") {
  Random random(2, Stream::Start);
  int possible = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Scene scene = randomConnector(random);
    if (whyImpossible(scene)) continue;
    ++possible;
    const auto is_sound = [](const Solid& solid) {
      const auto* prism = std::get_if<Prism>(&solid.shape);
      return prism == nullptr || std::ranges::all_of(prism->loops, [&](const std::vector<Vec3>& loop) {
               return loop.size() >= 3 && loop.size() == prism->loops.front().size();
             });
    };
    CAPTURE(toJson(scene).dump());
    REQUIRE(std::ranges::all_of(fixtureSolids(scene), is_sound));
  }
  CHECK(possible > 100);
}

TEST_CASE("every bundled scene comes back from its own JSON unchanged", "[scene]") {
  for (const std::string& name : bundledSceneNames()) {
    const Json file = parseJson(
        readFile(std::filesystem::path(BLINDPLUG_SOURCE_DIR) / "scenes" / (name + ".json"), kMegabyte), name);
    CHECK(toJson(loadScene(name)) == file);
  }
}

TEST_CASE("a broken scene is refused with the file, the place and the cause", "[scene]") {
  const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
      {"/socket/hole_radius", 0.0018, "hole_radius is 1.8 mm but the pins have radius 2.0 mm"},
      {"/socket/y", 0.39, "past the wall's edge"},
      {"/wall/width", 800, "wall.width is 800 but must be between 0.001 and 5. Lengths are in metres"},
      {"/wall/height", "0,4", "wall.height is \"0,4\" but must be a number"},
      {"/wall/widht", 0.8, "wall.widht is not a known setting"},
      {"/plug/pins/2/1", 0.02, "plug.pins[2]"},
      {"/start_box/center/0", 0.1, "start box reaches"},
      {"/noise", nullptr, "noise is missing"},
      {"/version", 3, "version 3, but this Blindplug reads up to version 2"},
  }));
  Json json = toJson(loadScene("socket-a"));
  json[Json::json_pointer(pointer)] = value;
  const ScratchFolder folder;
  CHECK_THROWS_WITH(loadScene(folder.write("mine.json", jsonText(json))),
                    ContainsSubstring("mine.json") && ContainsSubstring(message));
}

TEST_CASE("a scene saved on Windows with comments reads the same, and bad JSON names its line", "[scene]") {
  const Json json = toJson(loadScene("socket-b"));
  const ScratchFolder folder;
  CHECK(toJson(loadScene(folder.write("a.json", "\xEF\xBB\xBF// my lab\r\n" + jsonText(json)))) == json);
  CHECK_THROWS_WITH(loadScene(folder.write("b.json", "{\n\"name\": 0,8}")), ContainsSubstring("line 2"));
  CHECK_THROWS_WITH(loadScene(folder.write("c.json", R"({"name": "a", "name": "b"})")),
                    ContainsSubstring("twice"));
  CHECK_THROWS_WITH(loadScene(folder.write("d.json", std::string(100'000, '['))),
                    ContainsSubstring("nested"));
  CHECK_THROWS_WITH(loadScene("socket-z"), ContainsSubstring("socket-a, socket-b"));
}

TEST_CASE("an edited copy of a bundled scene does not pass for it", "[scene]") {
  Json json = toJson(loadScene("socket-a"));
  const ScratchFolder folder;
  CHECK(loadScene(folder.write("copy.json", jsonText(json))).name == "socket-a");
  json["socket"]["y"] = 0.3;
  CHECK(loadScene(folder.write("copy.json", jsonText(json))).name.starts_with("socket-a-edited-"));
}

TEST_CASE("beside starts on the wall and clear of the socket, wherever and however large that is",
          "[scene]") {
  Scene scene = loadScene("socket-a");
  scene.socket.width = GENERATE(0.07, 0.2);
  scene.socket.center.x() = GENERATE(-1, 0, 1) * (0.39 - scene.socket.width / 2);
  const Vec2 place = makeStart(scene, StartKind::Beside, 0, 1).position.tail<2>();
  CHECK(faceOf(scene.wallBox()).contains(place));
  CHECK(scene.socket.face().exteriorDistance(place) > scene.plug.holder_radius);
}

TEST_CASE("every start lies in its prior, and a random one leaves no trace in it", "[scene]") {
  const Scene scene = loadScene("corner");
  for (const auto& [kind, name] : kNames<StartKind>) {
    const Start first = makeStart(scene, kind, 0, 0);
    for (int episode = 0; episode < 150; ++episode) {
      const Start start = makeStart(scene, kind, episode, episode);
      CHECK(start.prior.box.contains(start.position));
      CHECK(
          (start.prior.box.isApprox(first.prior.box) && start.prior.first_guess == first.prior.first_guess));
    }
  }
}

TEST_CASE("the grid of starts has 150 different points", "[scene]") {
  const Scene scene = loadScene("socket-a");
  std::set<std::array<double, 3>> points;
  for (int episode = 0; episode < 300; ++episode) {
    const Vec3 p = makeStart(scene, StartKind::Grid, episode, 1).position;
    points.insert({p.x(), p.y(), p.z()});
  }
  CHECK(points.size() == 150);
}

}  // namespace
}  // namespace blindplug
