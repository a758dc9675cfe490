#include "core/scene/scene_json.h"
#include "sim/bullet_holder.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// A noiseless holder that is moved by script. Its spring has 800 N/m, so 3.75 mm past a face presses with 3
/// N.
class Bench {
 public:
  Bench(const std::string& scene_name, const Vec3& start) {
    Scene scene = loadScene(scene_name);
    scene.noise = {};
    holder_ = makeBulletHolder({scene, {start, {}}, 1});
    last_.truth.position = start;
  }

  const Frame& move(const Vec3& by, double speed = 0.05) {
    const int steps = static_cast<int>(std::ceil(by.norm() / speed * kSampleRate));
    return follow({by * kSampleRate / steps, Vec3::Zero()}, steps);
  }

  const Frame& follow(const Twist& command, int steps) {
    for (int i = 0; i < steps; ++i) {
      const Vec3 before = last_.truth.position;
      last_ = *holder_->step(command);
      REQUIRE((last_.truth.position - before).norm() < 0.004);  // nothing jumps
    }
    return last_;
  }

  const Frame& settle() { return follow({}, 30); }

 private:
  std::unique_ptr<Holder> holder_;
  Frame last_;
};

TEST_CASE("a straight push connects on a square wall, and jams where geometry says on a turned one",
          "[holder]") {
  const auto depth_reached = [](const Scene& scene) {
    const auto holder = makeBulletHolder({scene, {{0.003, 0, 0}, {}}, 1});
    Frame frame;
    for (int i = 0; i < 4 * kSampleRate; ++i)
      frame = *holder->step({{0.012 * (frame.sample.wrench.force.x() - 3), 0, 0}, Vec3::Zero()});
    return -frame.truth.position.x();
  };
  CHECK(depth_reached(loadScene("socket-a")) > Scene::kConnectedDepth);
  // A pin wedges when its straight part has crossed the hole's 1 mm of play: at 2 mm + 1 mm / tan 6°.
  CHECK_THAT(depth_reached(loadScene("turned-wall")), WithinAbs(0.0115, 0.002));
}

TEST_CASE("pressed on the wall the plug feels the spring's force, and sliding adds Coulomb friction",
          "[sim]") {
  Bench bench("socket-a", {0, 0.1, 0.1});
  bench.move({-0.01375, 0, 0});
  const Frame still = bench.settle();
  CHECK_THAT(still.truth.position.x(), WithinAbs(-0.01, 1e-4));
  CHECK_THAT(still.sample.wrench.force.x(), WithinAbs(3, 0.05));
  CHECK_FALSE(still.truth.touching_socket);
  const Vec3 sliding = bench.move({0, 0.06, 0.08}).sample.wrench.force;
  CHECK((sliding - Vec3(3, -0.9 * 0.6, -0.9 * 0.8)).norm() < 0.1);
}

TEST_CASE("the plug catches on the socket's edge, with the part that reaches it first", "[sim]") {
  const auto [scene, wall, stop] = GENERATE(table<std::string, double, double>(
      {{"socket-a", -0.01, 0.035 + 0.0115}, {"socket-c", -0.04, 0.035 + 0.0175}}));
  Bench bench(scene, {wall, 0.07, 0});
  bench.move({-0.00375, 0, 0});
  bench.move({0, stop - 0.07 - 0.006, 0});
  const Frame caught = bench.settle();
  CHECK_THAT(caught.truth.position.y(), WithinAbs(stop, 4e-4));
  CHECK(caught.sample.wrench.force.y() > 4);
  CHECK(caught.truth.touching_socket);
}

TEST_CASE("a plug beside the wall passes it, and then feels its side with the holder", "[sim]") {
  Bench bench("socket-a", {0.05, 0.44, 0});
  CHECK(bench.move({-0.2, 0, 0}, 0.1).sample.wrench.force.isZero());
  bench.move({0, -0.03, 0});
  const Wrench wrench = bench.settle().sample.wrench;
  CHECK(wrench.force.y() > 2);
  // The wall's edge is 0.12 to 0.14 m up the holder from the tips.
  CHECK_THAT(wrench.torque.z() / wrench.force.y(), WithinAbs(0.13, 0.02));
}

TEST_CASE("pins enter the holes only when they are over them", "[sim]") {
  const std::string name = GENERATE("socket-a", "socket-b", "socket-c");
  const auto [offset, enters] = GENERATE(table<double, bool>({{0, true}, {0.0012, true}, {0.0035, false}}));
  const double mouth = loadScene(name).socket.mouthLevel();
  Bench bench(name, {0.005, 0, -offset});
  bench.move({mouth - 0.005 - (enters ? 0.018 : 0.005), 0, 0}, 0.03);
  const double depth = mouth - bench.settle().truth.position.x();
  CAPTURE(name, offset, depth);
  CHECK((enters ? depth > Scene::kConnectedDepth : std::abs(depth) < 3e-4));
}

TEST_CASE("the ring keeps the pins in, and the recess's mouth guides them down", "[sim]") {
  Bench ring("socket-a", {0, 0.004, 0});
  ring.move({-0.00375, 0, 0});
  CHECK_THAT(ring.move({0, 0.008, 0}, 0.02).truth.position.y(), WithinAbs(0.0205 - 0.0115, 5e-4));

  Bench funnel("socket-b", {0.005, 0, 0.0065});
  funnel.move({-0.025, 0, 0}, 0.02);
  CHECK((funnel.settle().truth.position - Vec3(-0.017, 0, 0.011 - 0.007)).norm() < 5e-4);
}

TEST_CASE("a turning command turns the plug about its tips", "[sim]") {
  Bench bench("socket-a", {0.2, 0, 0});
  bench.follow({Vec3::Zero(), {0, 0, 0.4}}, 50);
  const Frame turned = bench.settle();
  CHECK(turned.sample.orientation.angularDistance(Rotation(Eigen::AngleAxisd(0.2, Vec3::UnitZ()))) < 0.002);
  CHECK((turned.truth.position - Vec3(0.2, 0, 0)).norm() < 1e-6);
}

TEST_CASE("the sensors have the noise that the scene gives them", "[sim]") {
  const auto holder = makeBulletHolder({loadScene("socket-a"), {{0.3, 0, 0}, {}}, 11});
  constexpr int kSteps = 2000;
  Vec3 position(0.3, 0, 0);
  double drift = 0;
  double force = 0;
  for (int i = 0; i < kSteps; ++i) {
    const Frame frame = *holder->step({{0.1, 0, 0}, Vec3::Zero()});
    drift +=
        (frame.sample.displacement - frame.truth.position + std::exchange(position, frame.truth.position))
            .squaredNorm() /
        3;
    force += frame.sample.wrench.force.squaredNorm() / 3;
  }
  // 6,000 draws estimate a deviation to 1 %.
  CHECK_THAT(std::sqrt(drift / (position.x() - 0.3)), WithinRel(0.005, 0.04));
  CHECK_THAT(std::sqrt(force / kSteps), WithinRel(0.05, 0.04));
}

}  // namespace
}  // namespace blindplug
