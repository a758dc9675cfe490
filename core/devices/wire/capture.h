#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/devices/wire/endpoint.h"

namespace blindplug {

struct CapturedDatagram {
  double time = 0;  ///< when its last fragment was captured, since 1970 [s]
  Endpoint from;
  Endpoint to;
  std::string payload;
};

/// The UDP traffic in a network capture.
struct PacketCapture {
  std::size_t packets = 0;                  ///< of any protocol, each fragment counting as one
  std::vector<CapturedDatagram> datagrams;  ///< the whole ones over IPv4, in the order of the file
  std::optional<std::string> damage;        ///< why reading stopped before the file's end
};

/// Whether the bytes begin as a .pcap or .pcapng file does.
bool isPacketCapture(std::string_view bytes);

/// Reads a .pcap or .pcapng file of an Ethernet, loopback, Linux cooked or raw IP link, and joins fragments.
/// Throws Error, with a clause that says why, if it is none of those.
PacketCapture decodePacketCapture(std::string_view bytes);

}  // namespace blindplug
