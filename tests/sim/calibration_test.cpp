#include <nlohmann/json.hpp>

#include "tests/sim/bench.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// The largest force that `found` leaves in free air, over orientations drawn from all there are [N].
double leftInFreeAir(const SensorMount& found, const SensorMount& hidden) {
  Random random(1, Stream::Noise);
  double largest = 0;
  for (int i = 0; i < 500; ++i) {
    const Rotation R_RB =
        Rotation(random.normal(), random.normal(), random.normal(), random.normal()).normalized();
    largest = std::max(largest, found.load(hidden.inFreeAir(R_RB), R_RB).force.norm());
  }
  return largest;
}

void checkAgainstHidden(const Calibration& found, const Calibration& hidden, const Scene& scene) {
  CHECK((found.plug_in_body.position - hidden.plug_in_body.position).norm() < 0.001);
  CHECK(found.plug_in_body.orientation.angularDistance(hidden.plug_in_body.orientation) < 0.02);
  CHECK(leftInFreeAir(found.sensor, hidden.sensor) < 0.2);
  CHECK(found.sensor.reversed == hidden.sensor.reversed);
  CHECK(found.sensor.in_body.orientation.angularDistance(hidden.sensor.in_body.orientation) < 0.03);
  CHECK((found.sensor.in_body.position - hidden.sensor.in_body.position).norm() < 0.005);
  CHECK((found.sensor.center_of_mass - hidden.sensor.center_of_mass).norm() < 0.002);
  CHECK(found.wall_in_room.orientation.angularDistance(hidden.wall_in_room.orientation) < 0.003);
  // The pins have 0.5 mm of play in their holes.
  CHECK((found.socketInRoom(scene).position - hidden.socketInRoom(scene).position).norm() < 0.0015);
}

}  // namespace

TEST_CASE("calibration finds the emulator's hidden frames, weight and bias", "[calibration]") {
  const Seed seed = GENERATE(range(1, 13));
  const Scene scene = loadScene(std::string(bundledSceneNames().at(seed % 4)));
  CAPTURE(seed, scene.name);
  Bench bench(scene, seed);
  Calibrator calibrator(scene);
  bench.calibrate(calibrator);
  checkAgainstHidden(calibrator.calibration(), bench.holder.hidden(), scene);
  CHECK(bench.seconds() < 120);  // of the hand's time
  for (const CalibrationStep step : kFullCalibration) CHECK_FALSE(calibrator.findings(step).empty());

  const Json stored = toJson(calibrator.calibration());
  CHECK(toJson(readCalibration(JsonReader(parseJson(jsonText(stored), "file"), "file"))) == stored);
}

TEST_CASE("calibration passes over dropouts, knocks and stray poses", "[calibration]") {
  const Scene scene = loadScene("socket-a");
  Bench bench(scene, 20);
  Calibrator calibrator(scene);
  bench.spoil = [&, count = 0](Reading& reading) mutable {
    const int phase = ++count % 400;
    if (phase < 15) reading.body.reset();
    if (phase >= 30 && phase < 35) reading.wrench.reset();
    if (phase >= 50 && phase < 60) reading.wrench->force.x() += 3;
    if (phase >= 70 && phase < 80) reading.body->position.array() += 0.004;
  };
  bench.calibrate(calibrator);
  checkAgainstHidden(calibrator.calibration(), bench.holder.hidden(), scene);
}

TEST_CASE("a poor calibration is refused with its reason, and changes nothing", "[calibration]") {
  const Scene real = loadScene("socket-a");
  Scene described = real;
  Bench bench(real, 21);
  const auto wobble = [&] { return std::sin(5 * bench.seconds()); };
  std::string reason;
  CalibrationStep refused{};

  SECTION("a cable pulls on the plug") {
    bench.spoil = [&](Reading& reading) { reading.wrench->force.y() += 0.5 * wobble(); };
    std::tie(refused, reason) = std::pair(CalibrationStep::Air, "cable");
  }
  SECTION("the up axis is wrong") {
    bench.spoil = [](Reading& reading) { reading.body = inRoom(*reading.body, UpAxis::Y); };
    std::tie(refused, reason) = std::pair(CalibrationStep::Air, "other up axis");
  }
  SECTION("the sensor is another holder's") {
    Random random(1, Stream::Noise);
    bench.spoil = [random](Reading& reading) mutable {
      reading.wrench = {0.05 * random.normal3(), Vec3::Zero()};
    };
    std::tie(refused, reason) = std::pair(CalibrationStep::Air, "not the holder's sensor");
  }
  SECTION("the wall gives") {
    const Vec3 normal = bench.holder.hidden().wall_in_room.orientation * Vec3::UnitX();
    bench.spoil = [&, normal](Reading& reading) {
      if (bench.holder.doing() == Act::Wall) reading.body->position += 0.002 * wobble() * normal;
    };
    std::tie(refused, reason) = std::pair(CalibrationStep::Wall, "does not give");
  }
  SECTION("another socket is mounted") {
    described = loadScene("socket-c");
    std::tie(refused, reason) = std::pair(CalibrationStep::Wall, "socket-c has 40.00 mm");
  }
  SECTION("the socket is not where the scene has it") {
    described.socket.center.x() = 0.05;
    std::tie(refused, reason) = std::pair(CalibrationStep::Edges, "The socket's error on the wall");
  }
  Calibrator calibrator(described);
  CHECK_THROWS_WITH(bench.calibrate(calibrator), ContainsSubstring(reason));
  CHECK(calibrator.nextStep() == refused);
  CHECK(calibrator.findings(refused).empty());
}

TEST_CASE("steps come in order, and one that never gets its motion ends", "[calibration]") {
  const Scene scene = loadScene("socket-a");
  Bench bench(scene, 22);
  Calibrator calibrator(scene);
  CHECK_THROWS_WITH(bench.perform(calibrator, CalibrationStep::Wall, Act::Start),
                    ContainsSubstring("Turn in the air"));
  CHECK_THROWS_WITH(bench.perform(calibrator, CalibrationStep::Air, Act::Start),
                    ContainsSubstring("Keep turning"));
  CHECK_THROWS_AS(calibrator.perform(CalibrationStep::Air, [] { return std::nullopt; }, {}), Cancelled);

  bench.calibrate(calibrator);
  bench.perform(calibrator, CalibrationStep::Seat, Act::Seat);
  CHECK(calibrator.nextStep() == CalibrationStep::Wall);
  CHECK(calibrator.findings(CalibrationStep::Edges).empty());
}

TEST_CASE("a finished calibration takes a new bias and another socket", "[calibration]") {
  const Scene scene = loadScene("socket-b");
  Bench bench(scene, 23);
  Calibration drifted = bench.holder.hidden();
  drifted.sensor.bias.force += Vec3(0.5, -0.7, 0.3);
  drifted.sockets["socket-a"] = Vec3(0.01, 0.001, 0);
  Calibrator calibrator(scene, drifted);

  bench.perform(calibrator, CalibrationStep::Zero, Act::Start);
  CHECK(leftInFreeAir(calibrator.calibration().sensor, bench.holder.hidden().sensor) < 0.02);
  bench.perform(calibrator, CalibrationStep::Socket, Act::Seat);
  CHECK((calibrator.calibration().sockets.at("socket-b") - scene.toWall(Vec3::Zero())).norm() < 0.001);
  CHECK(calibrator.calibration().sockets.contains("socket-a"));
  // Plugged in, the push would be taken for bias.
  CHECK_THROWS_WITH(calibrator.perform(
                        CalibrationStep::Zero, [&] { return bench.read(); }, [](const Coverage&) {}),
                    ContainsSubstring("away from the wall"));
}

}  // namespace blindplug
