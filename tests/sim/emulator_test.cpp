// The emulator, as a client other than the rig would find it.

#include "core/devices/wire/natnet_frame.h"
#include "tests/sim/live_bench.h"

namespace blindplug {
namespace {

using netft::Command;

bool hears(const Peer& peer, std::size_t datagrams) {
  return EventLoop::runUntil([&] { return peer.heard.size() >= datagrams; });
}

bool fallsSilent(const Peer& peer) {
  return holdsOnce([&] {
    const std::size_t before = peer.heard.size();
    EventLoop::runFor(0.3);
    return peer.heard.size() == before;
  });
}

natnet::Frame lastFrameHeard(const Peer& peer) {
  return natnet::decodeFrame(natnet::decodeMessage(peer.heard.back()).payload, {4, 1});
}

}  // namespace

TEST_CASE("the emulator refuses a taken port or a bad setting, and names it", "[emulator]") {
  const EventLoop loop;
  Emulator first({}, clockwork());
  for (Port EmulatorPorts::*port :
       {&EmulatorPorts::command, &EmulatorPorts::rdt, &EmulatorPorts::http, &EmulatorPorts::tcp}) {
    EmulatorSettings settings;
    settings.ports.*port = first.ports().*port;
    CHECK_THROWS_WITH(Emulator(settings, clockwork()),
                      ContainsSubstring(fmt::format("port {}", settings.ports.*port)));
  }
  EmulatorSettings settings;
  settings.sensor.rate = 7001;
  CHECK_THROWS_WITH(Emulator(settings, clockwork()), ContainsSubstring("7001"));
  CHECK_THROWS_WITH(first.setFaults({.drop = 2, .status = {}}), ContainsSubstring("drop"));
}

TEST_CASE("the emulated Motive streams Y-up to a client until it goes quiet", "[emulator]") {
  const EventLoop loop;
  EmulatorSettings settings;
  settings.motive.client_timeout = 1;
  const Emulator emulator(settings, clockwork());
  Peer client;
  client.send(std::string(5, '\0'), emulator.ports().command);  // Connect, with a stray zero as some send it
  REQUIRE(hears(client, 2));
  REQUIRE(fallsSilent(client));
  CHECK(natnet::decodeServerInfo(client.heard.front().substr(4)).sender.application == "Blindplug emulator");
  const natnet::Frame frame = lastFrameHeard(client);
  REQUIRE(frame.bodies.size() == 2);
  CHECK(frame.bodies[1].pose.position.tail<2>().isApprox(Vec2(1.1, -0.2), 1e-6));
}

TEST_CASE("an emulated body that is lost keeps its last pose", "[emulator]") {
  const EventLoop loop;
  EmulatorSettings settings;
  settings.motive.client_timeout = 100;
  Emulator emulator(settings, clockwork());
  Peer client;
  client.send(natnet::encodeMessage(natnet::MessageId::Connect), emulator.ports().command);
  REQUIRE(hears(client, 3));
  emulator.loseTracking(100);
  REQUIRE(EventLoop::runUntil([&] { return !lastFrameHeard(client).bodies[1].tracked; }));
  const Vec3 stale = lastFrameHeard(client).bodies[1].pose.position;
  REQUIRE(hears(client, client.heard.size() + 5));
  CHECK(lastFrameHeard(client).bodies[1].pose.position == stale);
  CHECK(stale.x() > 0);
}

TEST_CASE("the emulated box buffers, counts, and serves one client at a time", "[emulator]") {
  const EventLoop loop;
  EmulatorSettings settings;
  settings.sensor.rate = 150;
  settings.sensor.buffer_size = 4;
  const Emulator emulator(settings, clockwork());
  Peer first;
  Peer second;
  first.send(netft::encode({Command::Start, 0}), emulator.ports().rdt);
  REQUIRE(hears(first, 2));
  second.send(netft::encode({Command::StartBuffered, 10}), emulator.ports().rdt);
  REQUIRE(hears(second, 3));
  CHECK(fallsSilent(first));
  REQUIRE(second.heard.size() == 3);
  const std::vector<netft::Record> records = netft::decodeRecords(second.heard[0]);
  REQUIRE(records.size() == 4);
  CHECK(records[0].rdt_sequence == 1);
  CHECK(records[1].ft_sequence - records[0].ft_sequence == 46);  // 150 Hz is rounded up to 7000 / 46
  CHECK(netft::decodeRecords(second.heard[2]).back().rdt_sequence == 10);
}

TEST_CASE("a bias zeroes the emulated box, and stops its stream only if so set", "[emulator]") {
  const EventLoop loop;
  EmulatorSettings settings;
  settings.sensor.bias_stops_stream = GENERATE(false, true);
  const Emulator emulator(settings, clockwork());
  Peer client;
  const auto last_fz = [&] { return netft::decodeRecords(client.heard.back()).back().counts[2]; };
  client.send(netft::encode({Command::Start, 0}), emulator.ports().rdt);
  REQUIRE(hears(client, 1));
  CHECK(last_fz() == 3'000'000);
  client.send(netft::encode({Command::Bias, 0}), emulator.ports().rdt);
  if (settings.sensor.bias_stops_stream) {
    REQUIRE(fallsSilent(client));
    client.send(netft::encode({Command::Start, 0}), emulator.ports().rdt);
  }
  CHECK(EventLoop::runUntil([&] { return last_fz() == 0; }));
}

}  // namespace blindplug
