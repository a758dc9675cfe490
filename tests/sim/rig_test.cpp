// What the rig reads from the emulator, over real sockets.

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "tests/sim/live_bench.h"

namespace blindplug {
namespace {

/// When the pose was measured minus when the wrench was, at worst over half a second [s].
double worstSkew(LiveBench& bench) {
  double worst = 0;
  for (const Reading& reading : bench.take(50, LiveBench::whole)) {
    const double period_end = reading.wrench->force.x() + kSamplePeriod / 2;
    worst = std::max(worst, std::abs(reading.body->position.x() - period_end));
  }
  UNSCOPED_INFO("skew " << worst);
  return worst;
}

/// Apart from their timing, a reading's values are exactly those of `clockwork`.
void requireTrueValues(const std::vector<Reading>& readings) {
  for (const Reading& reading : readings) {
    if (reading.body) {
      const Pose truth = clockwork().body(reading.body->position.x());
      REQUIRE((reading.body->position - truth.position).norm() < 1e-5);
      REQUIRE(reading.body->orientation.angularDistance(truth.orientation) < 1e-5);
    }
    if (reading.wrench) {
      const Wrench truth = clockwork().wrench(reading.wrench->force.x());
      REQUIRE((reading.wrench->force - truth.force).norm() < 1e-3);
      REQUIRE((reading.wrench->torque - truth.torque).norm() < 1e-3);
    }
  }
}

void requireOneClock(LiveBench& bench, double tolerance = 0.002) {
  bench.awaitGood();
  requireTrueValues(bench.take(10, LiveBench::whole));
  REQUIRE(holdsOnce([&] { return worstSkew(bench) < tolerance; }));
}

void stallRigThread() {
  std::signal(SIGUSR1, [](int /*signal*/) { std::this_thread::sleep_for(std::chrono::milliseconds(700)); });
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
    std::string name;
    std::ifstream(task.path() / "comm") >> name;
    if (name == "rig") tgkill(getpid(), std::stoi(task.path().filename()), SIGUSR1);
  }
}

}  // namespace

TEST_CASE("pose and wrench land on one clock in every version, transport and up axis", "[rig]") {
  EmulatorSettings settings;
  settings.motive.version = *parseNatNetVersion(GENERATE("2.5", "2.6", "2.10", "3.0", "4.1", "4.5"));
  settings.motive.multicast = GENERATE(false, true);
  settings.motive.up =
      settings.motive.multicast == (settings.motive.version.minor == 5) ? UpAxis::Y : UpAxis::Z;
  // Only ticks tell of the cameras' latency.
  settings.motive.latency = settings.motive.version.atLeast(3, 0) ? 0.02 : 0;
  CAPTURE(settings.motive.version.text(), settings.motive.multicast);
  LiveBench bench(settings);
  requireOneClock(bench);
  CHECK(bench.awaitGood().bodies == std::vector<std::string>{"decoy", "holder"});
  const Instruments instruments = bench.rig->instruments();
  CHECK(instruments.emulated);
  CHECK(get<std::string>(instruments.provenance.at("natnet_version")) == settings.motive.version.text());
  CHECK(get<std::string>(instruments.provenance.at("motive_up_axis")) == nameOf(settings.motive.up));
}

TEST_CASE("the scale comes from the page, else over TCP, else from the user", "[rig]") {
  const std::string route = GENERATE("http", "tcp", "typed");
  EmulatorSettings settings;
  settings.sensor.scaling = {netft::ForceUnit::Pound, netft::TorqueUnit::NewtonMillimetre, 640'000, 250};
  settings.sensor.serves_page = route == "http";
  settings.sensor.serves_calibration = route != "typed";
  LiveBench bench(settings, [&](RigSettings& rig) {
    rig.sensor.typed_scale = route == "typed" ? CountScale{640'000 / 4.4482216, 250'000} : CountScale{1, 1};
  });
  requireOneClock(bench);
  CHECK(get<std::string>(bench.rig->instruments().provenance.at("sensor_scale_from")) == route);
}

TEST_CASE("the slowest and the fastest useful rates give readings", "[rig]") {
  EmulatorSettings settings;
  std::tie(settings.motive.rate, settings.sensor.rate) = GENERATE(std::pair(30, 50), std::pair(360, 7000));
  LiveBench bench(settings);
  requireOneClock(bench, 0.008);  // a lone record lies anywhere in its period of 10 ms
}

TEST_CASE("drops and reordering are bridged, and counted exactly", "[rig]") {
  LiveBench bench({});
  bench.awaitGood();
  bench.emulator.setFaults({.drop = 0.05, .reorder = 0.05, .status = {}});
  requireOneClock(bench, 0.004);  // a mean with records missing is off the period's middle
  EventLoop::runFor(1);
  bench.emulator.setFaults({});
  const auto agree = [](const LinkHealth& health, const SentCounts& counts) {
    return counts.dropped > 0 && counts.reordered > 0 && health.lost == counts.dropped &&
           health.rejected == counts.reordered;
  };
  bench.await([&](const RigHealth& health) {
    return agree(health.motive, bench.emulator.framesSent()) &&
           agree(health.sensor, bench.emulator.recordsSent());
  });
}

TEST_CASE("a delay that sets in is reported, and moves neither stream", "[rig]") {
  LiveBench bench({});
  requireOneClock(bench);
  bench.emulator.setFaults({.delay = 0.05, .status = {}});
  bench.await(
      [](const RigHealth& health) { return health.motive.delay > 0.045 && health.sensor.delay > 0.045; });
  requireOneClock(bench, 0.005);
}

TEST_CASE("lost tracking and saturation are gaps, never motion or force", "[rig]") {
  LiveBench bench({});
  requireOneClock(bench);
  bench.emulator.loseTracking(0.3);
  const double lost_at = bench.emulator.time();
  for (const Reading& reading : bench.take(60, [](const Reading& each) { return each.body.has_value(); })) {
    const double measured = reading.body->position.x();
    REQUIRE((measured < lost_at || measured > lost_at + 0.29));
    if (reading.wrench)
      REQUIRE_THAT(measured, WithinAbs(reading.wrench->force.x(), 0.1));  // not the stale pose
  }
  bench.emulator.saturate(0.3);
  const std::vector<Reading> readings = bench.take(60);
  requireTrueValues(readings);
  CHECK(std::ranges::count_if(readings, [](const Reading& reading) { return !reading.wrench; }) > 0);
}

TEST_CASE("readings go on as gaps while a device restarts, and then resume", "[rig]") {
  EmulatorSettings settings;
  settings.motive.multicast = GENERATE(false, true);
  settings.motive.version = settings.motive.multicast ? NatNetVersion{2, 9} : NatNetVersion{4, 1};
  settings.motive.latency = 0;
  LiveBench bench(settings);
  requireOneClock(bench);
  bench.emulator.restartMotive();
  bench.take(20, [](const Reading& reading) { return !reading.body && reading.wrench; });
  bench.emulator.restartSensor();
  bench.take(20, [](const Reading& reading) { return !reading.wrench; });
  requireTrueValues(bench.take(150));
  requireOneClock(bench);
  CHECK(bench.rig->health().motive.lost == 0);
}

TEST_CASE("a stall of the rig's own thread leaves no gap", "[rig]") {
  EmulatorSettings settings;
  settings.sensor.rate = 200;  // so that the smallest receive buffers suffice
  LiveBench bench(settings);
  requireOneClock(bench, 0.004);
  CHECK(holdsOnce([&] {
    stallRigThread();
    const double start = localTime();
    const bool whole = std::ranges::all_of(bench.take(40), LiveBench::whole);
    const bool stalled = localTime() - start > 0.6;
    return std::ranges::all_of(bench.take(40), LiveBench::whole) && whole && stalled;
  }));
}

TEST_CASE("a source keeps its readings until they are asked for, and outlives its rig", "[rig]") {
  LiveBench bench({});
  requireOneClock(bench);
  std::stop_source stop;
  const ReadingSource stopped = bench.rig->listen(stop.get_token());
  const ReadingSource late = bench.rig->listen({});
  const std::vector<Reading> prompt = bench.take(30, LiveBench::whole);
  stop.request_stop();
  CHECK_FALSE(stopped());
  bench.rig.reset();
  int matches = 0;
  while (const std::optional<Reading> reading = late()) {
    if (reading->body && reading->body->position == prompt.back().body->position) ++matches;
  }
  CHECK(matches == 1);
}

}  // namespace blindplug
