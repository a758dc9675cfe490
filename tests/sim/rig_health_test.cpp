// Each thing that can be wrong has its own state, and advice that names it.

#include "tests/sim/live_bench.h"

namespace blindplug {

TEST_CASE("devices that are away give no answer, and are found when they come", "[rig]") {
  const EventLoop loop;
  std::optional<Emulator> emulator(std::in_place, EmulatorSettings{}, clockwork());
  EmulatorSettings same_place;
  same_place.ports = emulator->ports();
  const Rig rig(emulator->rigSettings());
  emulator.reset();
  REQUIRE(EventLoop::runUntil([&] {
    return rig.health().motive.state == LinkState::NoAnswer &&
           rig.health().sensor.state == LinkState::NoAnswer;
  }));
  CHECK_THAT(rig.health().motive.advice,
             ContainsSubstring(fmt::format("127.0.0.1:{}", same_place.ports.command)));
  CHECK_FALSE(rig.listen({})().value().body);
  emulator.emplace(same_place, clockwork());
  CHECK(EventLoop::runUntil([&] { return rig.health().good(); }));
}

TEST_CASE("devices that answer but do not stream are told from absent ones", "[rig]") {
  EmulatorSettings settings;
  settings.motive.streaming = settings.sensor.streaming = false;
  const RigHealth health = LiveBench(settings).await(LinkState::NoFrames, LinkState::NoFrames);
  CHECK_THAT(health.motive.advice, ContainsSubstring("Enable streaming"));
  CHECK_THAT(health.sensor.advice, ContainsSubstring("RDT is switched off"));
  CHECK(health.motive.device == "Blindplug emulator 1.0, NatNet 4.1, unicast, Y up");
}

TEST_CASE("a wrong body lists the right ones, and a box without a scale gives no force", "[rig]") {
  EmulatorSettings settings;
  settings.sensor.serves_page = settings.sensor.serves_calibration = false;
  LiveBench bench(settings, [](RigSettings& rig) {
    rig.motive.body = "plug";
    rig.sensor.typed_scale = {0, 0};
  });
  const RigHealth health = bench.await(LinkState::NoSuchBody, LinkState::NoScale);
  CHECK_THAT(health.motive.advice,
             ContainsSubstring("\"plug\". Motive has decoy (ID ") && ContainsSubstring("holder"));
  for (const Reading& reading : bench.take(30)) CHECK((!reading.body && !reading.wrench));
}

TEST_CASE("a wrong network interface is named", "[rig]") {
  EmulatorSettings settings;
  settings.motive.multicast = true;
  settings.motive.group = "239.255.42.98";  // its own, since Linux shares memberships among sockets
  LiveBench bench(settings, [](RigSettings& rig) { rig.motive.interface = "eth99"; });
  CHECK_THAT(bench.await(LinkState::NoFrames, LinkState::Good).motive.advice, ContainsSubstring("\"eth99\""));
}

TEST_CASE("lost tracking, saturation, playback and a fault each show while they last", "[rig]") {
  LiveBench bench({});
  CHECK(bench.awaitGood().motive.advice.empty());
  bench.emulator.loseTracking(100);
  bench.emulator.saturate(100);
  bench.await(LinkState::NotTracked, LinkState::Saturated);
  bench.emulator.loseTracking(0);
  bench.emulator.saturate(0);
  bench.emulator.setFaults({.playback = true, .status = {0x80000004}});
  CHECK_THAT(bench.await(LinkState::Playback, LinkState::Fault).sensor.advice,
             ContainsSubstring("temperature"));
  bench.await([](const RigHealth& health) { return health.motive.usable == 0 && health.sensor.usable == 0; });
  bench.emulator.setFaults({.status = {0x80010000}});
  bench.awaitGood();
}

TEST_CASE("streams that are too slow or too late to use say so", "[rig]") {
  EmulatorSettings settings;
  settings.sensor.rate = 5;
  settings.faults.delay = 0.2;
  const RigHealth health = LiveBench(settings).await([](const RigHealth& now) {
    return now.motive.headline == "Too late" && now.sensor.headline == "Too slow";
  });
  CHECK(health.motive.state == LinkState::TooSlow);
  CHECK_THAT(health.sensor.advice, ContainsSubstring("RDT output rate"));
}

TEST_CASE("the rig takes back a sensor that another program took", "[rig]") {
  LiveBench bench({});
  bench.awaitGood();
  Peer rival;
  rival.send(netft::encode({netft::Command::Start, 0}), bench.emulator.ports().rdt);
  bench.take(10, [](const Reading& reading) { return !reading.wrench; });
  CHECK_FALSE(rival.heard.empty());
  bench.take(10, LiveBench::whole);
}

}  // namespace blindplug
