#include "core/devices/wire/capture.h"
#include "tests/support/captures.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

std::string longPayload(char first) {
  std::string payload;
  for (int i = 0; i < 5000; ++i) payload += static_cast<char>(first + i % 23);
  return payload;
}

}  // namespace

TEST_CASE("a datagram is found on every kind of link, in both file formats", "[capture]") {
  const std::vector<std::string> packets = {ipPackets("hello", 1).front() + "padding"};
  for (const CapturedLink& link : capturedLinks()) {
    for (const std::string& file : {pcapFile(link, packets), pcapngFile(link, packets)}) {
      const CapturedDatagram datagram = decodePacketCapture(file).datagrams.at(0);
      CHECK(datagram.payload == "hello");
      CHECK(dotted(datagram.from.address) == "10.0.0.1");
      CHECK(datagram.from.port == 1511);
      CHECK(datagram.to == Endpoint{0x0A000002, 4000});
    }
  }
}

TEST_CASE("fragments are joined in any order, and a datagram that lacks one is left out", "[capture]") {
  const auto a = ipPackets(longPayload('a'), 1);
  const auto b = ipPackets(longPayload('A'), 2);
  const auto c = ipPackets(longPayload('0'), 3);
  const PacketCapture capture = decodePacketCapture(
      pcapFile(capturedLinks()[0], {a[3], b[0], c[0], a[1], b[1], a[1], c[1], b[2], a[0], c[3], b[3], a[2]}));
  CHECK(capture.packets == 12);
  REQUIRE(capture.datagrams.size() == 2);
  CHECK(capture.datagrams[0].payload == longPayload('A'));
  CHECK(capture.datagrams[1].payload == longPayload('a'));
  CHECK_THAT(capture.datagrams[1].time, WithinAbs(100.011, 1e-9));
}

TEST_CASE("the remains of a datagram do not join a later one with the same ID", "[capture]") {
  const auto later = ipPackets(longPayload('A'), 1);
  std::vector<std::string> packets(3000, "three seconds of other traffic");
  packets.front() = ipPackets(longPayload('a'), 1).back();
  packets.insert(packets.end(), later.begin(), later.end());
  CHECK(decodePacketCapture(pcapFile(capturedLinks()[0], packets)).datagrams.at(0).payload ==
        longPayload('A'));
}

TEST_CASE("a capture that is cut keeps its whole packets, and other files are refused", "[capture]") {
  const std::string file = pcapFile(capturedLinks()[0], {ipPackets("one", 1)[0], ipPackets("two", 2)[0]});
  const PacketCapture cut = decodePacketCapture(file.substr(0, file.size() - 2));
  CHECK(cut.datagrams.size() == 1);
  CHECK(cut.damage);
  CHECK_FALSE(decodePacketCapture(file).damage);
  CHECK_THROWS_AS(decodePacketCapture(""), Error);
  CHECK_THROWS_AS(decodePacketCapture(file.substr(0, 10)), Error);
  CHECK_THROWS_WITH(decodePacketCapture(pcapFile({105, ""}, {})), ContainsSubstring("802.11"));
}

}  // namespace blindplug
