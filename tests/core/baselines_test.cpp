#include "core/baselines/approach.h"
#include "core/baselines/patterns.h"
#include "core/baselines/region.h"
#include "core/baselines/route.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// The offsets that a plug passes through as it follows `corners` in steps of a millimetre.
std::vector<Vec3> wayAlong(const Plan& corners) {
  std::vector<Vec3> way{Vec3::Zero()};
  for (Route route(corners); !route.done();) {
    const Vec3 step = 0.001 * route.heading();
    way.emplace_back(way.back() + step);
    route.advance(step);
  }
  return way;
}

Vec3 anywhereIn(const Box& box, Random& random) {
  return box.min() + box.sizes().cwiseProduct(Vec3(random.uniform(), random.uniform(), random.uniform()));
}

TEST_CASE("the guarded approach meets the wall from every start, and never from behind", "[baselines]") {
  Scene scene = loadScene(GENERATE("socket-a", "socket-c"));
  scene.socket.center = GENERATE(Vec2(0, 0), Vec2(0.33, 0.13), Vec2(-0.33, -0.13));
  scene.start_size.y() = GENERATE(1.2, 0.3);
  const Box prior = scene.startBox();
  const Box wall = scene.wallBox();
  const std::vector<Vec3> way = wayAlong(guardedApproach(scene, prior, -faceOf(prior).center()));
  const double length = scene.plug.pin_length + scene.plug.body_length + scene.plug.holder_length;
  Random random(1, Stream::Start);
  for (int i = 0; i < 300; ++i) {
    const Vec3 start = anywhereIn(prior, random);
    const auto meets_wall = [&](const Vec3& offset) {
      const Vec3 radius(0, scene.plug.pin_radius, scene.plug.pin_radius);
      return wall.intersects(Box(start + offset - radius, start + offset + radius + length * Vec3::UnitX()));
    };
    const auto touch = std::ranges::find_if(way, meets_wall);
    CAPTURE(scene.socket.center.transpose(), start.transpose());
    REQUIRE(touch != way.end());
    REQUIRE(touch->x() <= std::prev(touch)->x() + 1e-4);
  }
}

TEST_CASE("spiral and raster bring a pin to the socket from nearly all of their region", "[baselines]") {
  const Scene scene = loadScene("socket-a");
  const Pattern pattern = GENERATE(as<Pattern>(), spiralPattern, rasterPattern);
  // Each lies to one side of the socket, so the raster joins its first row at the end.
  const Box region =
      GENERATE(boxAround({0, 0.4, 0.09}, {0, 0.8, 0.15}), boxAround({0, -0.4, 0}, {0, 0.01, 0.3}),
               boxAround({0, -0.2, 0.2}, {0, 0.3, 0.3}));
  Plan corners;
  for (const Vec2& move : pattern(scene, faceOf(region))) corners.emplace_back(0, move.x(), move.y());
  const std::vector<Vec3> way = wayAlong(corners);
  Random random(1, Stream::Start);
  int caught = 0;
  for (int i = 0; i < 200; ++i) {
    const Vec3 start = anywhereIn(region, random);
    caught += std::ranges::any_of(way, [&](const Vec3& offset) {
      return std::ranges::any_of(scene.plug.pins, [&](const Vec2& pin) {
        return scene.socket.face().exteriorDistance((start + offset).tail<2>() + pin) < scene.plug.pin_radius;
      });
    });
  }
  CAPTURE(region.sizes().transpose(), pattern == spiralPattern);
  CHECK(caught >= 190);  // the slivers that are left are for the next laying
}

TEST_CASE("edges goes to the wall's top, then past the socket to its side, then to the socket",
          "[baselines]") {
  const Scene scene = loadScene("socket-a");
  const Rect wall = faceOf(scene.wallBox());
  const Vec2 up = edgesPattern(scene, {Vec2(-0.4, 0.04), Vec2(0.4, 0.19)}).back();
  CHECK(0.04 + up.y() > wall.max().y());

  const Vec2 across = edgesPattern(scene, {Vec2(-0.4, 0.195), Vec2(0.4, 0.205)}).back();
  CHECK(std::abs(across.x()) > wall.sizes().x());
  CHECK(std::abs(0.2 + across.y()) < scene.socket.height / 2);

  const Vec2 back = edgesPattern(scene, {Vec2(0.405, 0.015), Vec2(0.415, 0.035)}).back();
  CHECK(scene.socket.face().contains(Vec2(0.41, 0.025) + back));
  CHECK(edgesPattern(scene, {Vec2(0.04, -0.01), Vec2(0.05, 0.01)}).empty());
}

TEST_CASE("a script's region is a flat belief's extent, whatever lies past the wall's face", "[baselines]") {
  const Scene scene = loadScene("socket-a");
  MassGrid belief = MassGrid::uniform({Vec3(-0.04, -0.4, 0), Vec3(0, 0.6, 0.1)}, {2, 10, 5});
  for (int i = 0; i < belief.grid.count(); ++i) {
    const Vec3 place = belief.grid.center(belief.grid.indexAt(i));
    belief.mass[i] = (place.x() > -0.02) == (place.y() < 0.2) ? 1 : 0;
  }
  belief.mass /= belief.mass.sum();
  CHECK(likelyRegion(belief, scene).isApprox(Rect(Vec2(-0.4, 0), Vec2(0.2, 0.1)), 1e-5));
}

}  // namespace
}  // namespace blindplug
