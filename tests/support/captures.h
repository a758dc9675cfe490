#pragma once

// Network captures, written field by field.

#include <vector>

#include "core/devices/wire/bytes.h"

namespace blindplug {

/// A link type's number in a capture file, and the header that it puts before an IPv4 packet.
struct CapturedLink {
  std::uint32_t type = 0;
  std::string header;
};

/// Ethernet, Ethernet with a VLAN tag, BSD loopback, Linux cooked in its two versions, and raw IP.
inline std::vector<CapturedLink> capturedLinks() {
  const auto ipv4_after = [](BigEndianWriter out) { return out.write<std::uint16_t>(0x0800); };
  return {{1, ipv4_after(BigEndianWriter().zeros(12)).bytes()},
          {1, ipv4_after(BigEndianWriter().zeros(12).write<std::uint32_t>(0x81000005)).bytes()},
          {0, LittleEndianWriter().write<std::uint32_t>(2).bytes()},
          {113, ipv4_after(BigEndianWriter().zeros(14)).bytes()},
          {276, ipv4_after({}).zeros(18).bytes()},
          {101, ""}};
}

/// The IPv4 packets that carry a UDP datagram from 10.0.0.1:1511 to 10.0.0.2:4000. `most` bytes fit in each,
/// a multiple of 8.
inline std::vector<std::string> ipPackets(std::string_view payload, std::uint16_t id,
                                          std::size_t most = 1480) {
  BigEndianWriter udp;
  udp.write<std::uint16_t>(1511).write<std::uint16_t>(4000).write<std::uint16_t>(payload.size() + 8);
  udp.zeros(2).append(payload);
  std::vector<std::string> packets;
  for (std::size_t offset = 0; offset < udp.bytes().size(); offset += most) {
    const std::string part = udp.bytes().substr(offset, most);
    const bool more = offset + most < udp.bytes().size();
    BigEndianWriter ip;
    ip.write<std::uint16_t>(0x4500).write<std::uint16_t>(part.size() + 20).write<std::uint16_t>(id);
    ip.write<std::uint16_t>(offset / 8 + (more ? 0x2000 : 0)).write<std::uint16_t>(0x4011).zeros(2);
    packets.push_back(
        ip.write<std::uint32_t>(0x0A000001).write<std::uint32_t>(0x0A000002).append(part).bytes());
  }
  return packets;
}

/// A .pcap file whose packets are a millisecond apart, from second 100.
inline std::string pcapFile(const CapturedLink& link, const std::vector<std::string>& packets) {
  LittleEndianWriter out;
  out.count(0xA1B2C3D4)
      .write<std::uint16_t>(2)
      .write<std::uint16_t>(4)
      .zeros(8)
      .count(65'535)
      .count(link.type);
  for (std::size_t i = 0; i < packets.size(); ++i) {
    const std::string frame = link.header + packets[i];
    out.count(100 + i / 1000).count(i % 1000 * 1000).count(frame.size()).count(frame.size()).append(frame);
  }
  return out.bytes();
}

inline std::string pcapngFile(const CapturedLink& link, const std::vector<std::string>& packets) {
  LittleEndianWriter out;
  const auto block = [&](std::uint32_t type, LittleEndianWriter body) {
    const std::size_t size = body.zeros((4 - body.bytes().size() % 4) % 4).bytes().size() + 12;
    out.count(type).count(size).append(body.bytes()).count(size);
  };
  block(0x0A0D0D0A, LittleEndianWriter().count(0x1A2B3C4D).count(1).write<std::int64_t>(-1));
  block(1, LittleEndianWriter().count(link.type).count(65'535));
  for (const std::string& packet : packets) {
    const std::string frame = link.header + packet;
    block(6, LittleEndianWriter().zeros(12).count(frame.size()).count(frame.size()).append(frame));
  }
  return out.bytes();
}

}  // namespace blindplug
