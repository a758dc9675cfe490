#include "core/planning/cost_to_go.h"
#include "core/planning/flight.h"
#include "core/planning/hypotheses.h"
#include "core/planning/leg.h"
#include "core/planning/plan_search.h"
#include "core/planning/slide.h"
#include "core/planning/track.h"
#include "core/scene/clearance.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

std::vector<Vec3> evenlyIn(const Box& box, int count) {
  Random random(1, Stream::Agent);
  return drawHypotheses(MassGrid::uniform(box, Index3::Constant(2)), count, random);
}

Box onWall(const Scene& scene, const Rect& doubt) {
  const double x = scene.wallBox().max().x();
  return {Vec3(x, doubt.min().x(), doubt.min().y()), Vec3(x + 1e-4, doubt.max().x(), doubt.max().y())};
}

TEST_CASE("hypotheses fall in each cell as often as its mass says, and never in an empty one", "[planning]") {
  constexpr int kCount = 4000;
  Random random(GENERATE(1, 2, 3), Stream::Agent);
  MassGrid belief = MassGrid::uniform({Vec3(0, -1, 2), Vec3(0.1, 1, 3)}, {2, 4, 3});
  for (float& mass : belief.mass) mass = random.uniform() < 0.3 ? 0 : static_cast<float>(random.uniform());
  belief.mass /= belief.mass.sum();
  Eigen::ArrayXf shares = Eigen::ArrayXf::Zero(belief.mass.size());
  for (const Vec3& p : drawHypotheses(belief, kCount, random)) {
    REQUIRE(belief.massAt(p) > 0);
    shares[belief.grid.offset(belief.grid.overlapping(Box(p)).begin)] += 1.0F / kCount;
  }
  // Independent draws would stray by 0.004 in each of the fuller cells.
  CHECK((shares - belief.mass).abs().maxCoeff() < 0.003);
}

TEST_CASE("a leg meets a box where small steps along it do", "[planning]") {
  constexpr int kSteps = 2000;
  const Box box(Vec3(-0.5, -0.3, -0.7), Vec3(0.4, 0.6, 0.2));
  Random random(4, Stream::Agent);
  int met = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Vec3 origin = random.normal3() / 2;
    const Leg<3> leg(0, Vec3::Zero(), random.normal3());
    const bool inside = box.contains(origin);
    int step = 0;
    while (step <= kSteps && box.contains(origin + leg.step * step / kSteps) == inside) ++step;
    const auto crossing = inside ? leg.leaving(box, origin) : leg.entering(box, origin);
    REQUIRE(crossing.has_value() == (step <= kSteps));
    if (!crossing) continue;
    ++met;
    CHECK(std::abs(crossing->fraction * kSteps - step) <= 1);
    const Vec3 face = crossing->falling == inside ? box.min() : box.max();
    CHECK(std::abs((origin + leg.at(*crossing) - face)[crossing->axis]) < 1e-9);
  }
  CHECK(met > 50);
}

TEST_CASE("the terrain's socket is as large as the plug's surface finds it", "[planning]") {
  const Scene scene = loadScene(GENERATE("socket-a", "socket-c"));
  const Rect target = Terrain(scene).wall().target;
  const PlugSurface surface(scene.plug);
  const auto touches = [&](const Vec2& place) {
    return surface.isWithin(0, scene.socketBox(), {Vec3(-scene.socket.proud, place.x(), place.y())});
  };
  for (const int axis : {0, 1}) {
    for (const double end : {target.min()[axis], target.max()[axis]}) {
      CHECK(touches(Vec2::Unit(axis) * end * 0.98));
      CHECK_FALSE(touches(Vec2::Unit(axis) * end * 1.02));
    }
  }
}

TEST_CASE("the cost to go has the closed forms of the simple cases", "[planning]") {
  const Ground ground{{Vec2(-1, -1), Vec2(1, 1)}, {Vec2(-0.1, -0.1), Vec2(0.1, 0.1)}};
  CHECK(costToGo(ground, Rect(Vec2(0.05, 0))) == 0);
  CHECK_THAT(costToGo(ground, Rect(Vec2(0.4, -0.5))), WithinRel(0.5, 1e-9));         // to the nearest corner
  CHECK_THAT(costToGo(ground, {Vec2(0.3, 0), Vec2(0.7, 0)}), WithinRel(0.4, 1e-9));  // all on one side
  CHECK(costToGo(ground, {Vec2(-0.5, 0), Vec2(0.5, 0)}) > 0.2);  // either side costs more than knowing which
}

TEST_CASE("the cost to go is near what planning on the wall achieves", "[planning]") {
  const Scene scene = loadScene("socket-a");
  const Terrain terrain(scene);
  const Rect doubt(Vec2(GENERATE(-0.4, -0.2, 0.1, 0.39), -0.075), Vec2(0.4, 0.075));
  std::vector<Vec3> hypotheses = evenlyIn(onWall(scene, doubt), 600);
  const auto all = static_cast<double>(hypotheses.size());
  std::erase_if(hypotheses, [&](const Vec3& p) { return terrain.wall().target.contains(p.tail<2>()); });
  const Slide slide(terrain, hypotheses);
  Random random(1, Stream::Agent);
  const double planned = slide.forecast(searchPlan(slide, {}, {48, 1500}, random)).distance;
  CHECK_THAT(costToGo(terrain.wall(), doubt), WithinRel(planned * hypotheses.size() / all, 0.15));
}

TEST_CASE("a plug that knows where it is plans the straight line", "[planning]") {
  const Scene scene = loadScene("socket-a");
  const Terrain terrain(scene);
  const Vec3 place(0.3, 0.25, -0.1);
  const Flight flight(terrain, {place});
  Random random(1, Stream::Agent);
  const Plan plan = searchPlan(flight, {}, {48, 1000}, random);
  CHECK_THAT(flight.forecast(plan).distance, WithinRel(terrain.socket_block.exteriorDistance(place), 0.02));
}

TEST_CASE("a plug that is lost on the socket's face plans to feel its rim", "[planning]") {
  const Terrain terrain(loadScene("socket-c"));
  const Rect& rim = terrain.grounds[Terrain::kSocket].rim;
  const std::vector<Vec3> hypotheses = evenlyIn({Vec3(0, -0.02, -0.015), Vec3(1e-4, 0.02, 0.015)}, 400);
  Random random(1, Stream::Agent);
  const Plan plan = searchPlan(Slide(terrain, hypotheses), {}, {48, 1500}, random);
  const auto leaves = [&](const Vec3& p) {
    return std::ranges::any_of(plan,
                               [&](const Vec3& corner) { return !rim.contains((p + corner).tail<2>()); });
  };
  CHECK(std::ranges::count_if(hypotheses, leaves) > 300);
}

TEST_CASE("the track rules out a place that sliding could only have reached over the socket", "[planning]") {
  const Terrain terrain(loadScene("socket-a"));
  Observation sliding;
  sliding.sample.displacement = {0, 0.001, 0};
  sliding.reading = {true, Sides::kAhead};
  Track track;
  for (int i = 0; i < 200; ++i) track.note(sliding);
  CHECK(track.rulesOut(terrain, {-0.01, 0.1, 0}));
  CHECK(track.rulesOut(terrain, {-0.01, -0.3, 0}));  // it would have begun off the wall
  CHECK_FALSE(track.rulesOut(terrain, {-0.01, 0.1, 0.06}));
  CHECK_FALSE(track.rulesOut(terrain, {-0.01, 0.3, 0}));
}

}  // namespace
}  // namespace blindplug
