#include "core/control/controller.h"
#include "core/control/hand.h"
#include "core/scene/scene_json.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

Observation knownAt(const Vec3& position, const Vec3& force = Vec3::Zero()) {
  ContactSensor sensor(0.3);
  sensor.update(force);
  Observation observation;
  observation.reading = sensor.update(force);
  observation.force = force;
  observation.features.most_likely = observation.belief.mean = position;
  return observation;
}

TEST_CASE("Equation 13 turns the plug out of the wall, whichever edge it meets", "[control]") {
  for (const Vec3& way : {Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
    CHECK(turnOverEdge(way, Vec3::Zero()).isApprox(way));
    CHECK(turnOverEdge(way, -2.5 * way).isApprox((way + Vec3::UnitX()).normalized()));
    CHECK(turnOverEdge(way, -5 * way).isApprox(Vec3::UnitX()));
    CHECK(turnOverEdge(way, -50 * way).isApprox(Vec3::UnitX()));
  }
}

TEST_CASE("speed follows the believed distance, from 1 to 10 cm/s", "[control]") {
  const auto [distance, speed] = GENERATE(table<double, double>({{0.002, 0.01}, {0.04, 0.04}, {0.6, 0.1}}));
  Controller controller(loadScene("socket-a"));
  CHECK(controller.velocity(-Vec3::UnitX(), knownAt({distance, 0, 0})).isApprox(Vec3(-speed, 0, 0)));
}

TEST_CASE("on a face x follows the force and the direction only steers", "[control]") {
  Controller controller(loadScene("socket-a"));
  const Vec3 direction = Vec3(-1, 1, 0).normalized();
  const Vec3 place(-0.01, -0.3, 0);
  CHECK(controller.velocity(direction, knownAt(place, {3, -0.9, 0})).isApprox(Vec3(0, 0.1, 0)));
  CHECK(controller.velocity(direction, knownAt(place, {2, 0, 0})).x() < 0);
  CHECK(controller.velocity(direction, knownAt(place, {4, 0, 0})).x() > 0);
}

TEST_CASE("an edge is climbed on the way to the goal, but the ring is not climbed out of", "[control]") {
  const Vec3 blocked_on_the_right(3, -3, 0);
  const auto climb = [&](const Vec3& place) {
    return Controller(loadScene("socket-a"))
        .velocity(Vec3::UnitY(), knownAt(place, blocked_on_the_right))
        .x();
  };
  CHECK(climb({-0.01, -0.0465, 0}) > 0.01);
  CHECK(climb({0, 0.009, 0}) == 0);
  CHECK(climb({-0.005, -0.0005, 0}) == 0);
}

TEST_CASE("a hand covers the distance that the mouse asks for, and then rests", "[control]") {
  const auto input = std::make_shared<HandInput>();
  const auto hand = makeHand(input);
  input->moveBy({0, 0.03, -0.01});
  Vec3 covered = Vec3::Zero();
  for (int i = 0; i < 100; ++i) covered += hand->act({}, {}).linear * kSamplePeriod;
  CHECK(covered.isApprox(Vec3(0, 0.03, -0.01), 1e-9));
  input->setVelocity({{-0.1, 0.1, 0}, Vec3::Zero()});
  CHECK(hand->act(knownAt(Vec3::Zero(), {8, 0, 0}), {}).linear.isApprox(Vec3(0, 0.1, 0), 1e-9));
}

}  // namespace
}  // namespace blindplug
