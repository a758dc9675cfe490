// The real links, over loopback, against peers that are not the emulator.

#include <QTcpServer>

#include "core/devices/links/natnet_link.h"
#include "core/devices/links/netft_link.h"
#include "core/devices/wire/bytes.h"
#include "core/devices/wire/capture.h"
#include "tests/core/devices/hex.h"
#include "tests/support/event_loop.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

template <typename Link, typename Done>
bool advanceUntil(Link& link, Done done) {
  return EventLoop::runUntil([&] {
    link.advance(localTime());
    return done();
  });
}

std::vector<std::string> messagesOf(const PacketCapture& capture, natnet::MessageId id) {
  std::vector<std::string> messages;
  for (const CapturedDatagram& datagram : capture.datagrams) {
    if (natnet::decodeMessage(datagram.payload).id == id) messages.push_back(datagram.payload);
  }
  return messages;
}

}  // namespace

TEST_CASE("captured traffic, replayed over loopback, gives all 518 frames", "[natnet]") {
  const auto path = outsideFile("samples/natnet/v3.0-traffic.pcapng");
  if (!path) return;
  const PacketCapture capture = decodePacketCapture(readFile(*path, kMegabyte));
  const EventLoop loop;
  Peer commands;
  DatagramSocket data([](std::string_view /*datagram*/, const Endpoint& /*sender*/) {});
  data.bind({Peer::kAddress, 0}, DatagramSocket::Sharing::Shared);
  data.confineToLoopback();
  // Only the announced data port is changed, to one that is free.
  const std::string info = messagesOf(capture, natnet::MessageId::ServerInfo)[0].replace(
      276, 2, LittleEndianWriter().write<Port>(data.port()).bytes());

  NatNetSettings settings;
  settings.command_port = commands.socket.port();
  settings.data_port = data.port();
  settings.group = "239.255.1.1";  // the announced group must win
  settings.body = "RaceQuad";
  settings.up = UpAxis::Y;
  std::vector<TimedPose> poses;
  NatNetLink link(settings, [&](const TimedPose& pose) { poses.push_back(pose); });
  REQUIRE(advanceUntil(link, [&] { return !commands.heard.empty(); }));
  commands.socket.send(info, commands.last_sender);
  commands.socket.send(messagesOf(capture, natnet::MessageId::Models)[0], commands.last_sender);
  REQUIRE(advanceUntil(link, [&] { return link.status().body_id == 2; }));

  DatagramSocket stranger([](std::string_view /*datagram*/, const Endpoint& /*sender*/) {});
  stranger.bind({Peer::kAddress + 1, 0});
  for (const std::string& frame : messagesOf(capture, natnet::MessageId::Frame)) {
    const std::size_t before = poses.size();
    stranger.send(frame, commands.last_sender);  // not from Motive's address, so not even a duplicate
    data.send(frame, {0xEFFF2A63, data.port()});
    REQUIRE(advanceUntil(link, [&] { return poses.size() > before; }));
  }
  REQUIRE(poses.size() == 518);
  CHECK(std::ranges::all_of(poses, [](const TimedPose& pose) { return pose.value.has_value(); }));
  CHECK(poses.back().value->position.isApprox(Vec3(0.1744373, 0.7343126, 1.447132), 1e-6));
  const LinkHealth health = link.status().health(link.meter());
  CHECK(health.lost + health.rejected == 0);
  CHECK(health.device == "Motive 2.1, NatNet 3.0, multicast, Y up");
  CHECK_FALSE(link.status().instruments().emulated);
}

TEST_CASE("a box hears only Start, repeated until it streams, and Stop on closing", "[netft]") {
  const EventLoop loop;
  Peer box;
  QTcpServer mute;  // accepts, and never answers
  REQUIRE(mute.listen(QHostAddress::LocalHost));
  const std::string start = hex("1234 0002 00000000");
  {
    NetFtLink link({"localhost", box.socket.port(), mute.serverPort(), mute.serverPort(), std::nullopt}, {});
    REQUIRE(advanceUntil(link, [&] { return link.status().report && box.heard.size() > 1; }));
    CHECK(link.status().health(link.meter()).state == LinkState::NoAnswer);
  }
  REQUIRE(EventLoop::runUntil([&] { return box.heard.back() != start; }));
  CHECK(box.heard.back() == hex("1234 0000 00000000"));
  CHECK(std::ranges::count(box.heard, start) == std::ssize(box.heard) - 1);
}

}  // namespace blindplug
