#pragma once

#include <compare>
#include <cstdint>

#include "core/devices/readings.h"

namespace blindplug {

using Port = std::uint16_t;

struct NatNetVersion {
  int major = 0;
  int minor = 0;

  auto operator<=>(const NatNetVersion&) const = default;
};

/// "3.0" or "4.1.0.0"; nothing if it is not a version from 2.5 on.
std::optional<NatNetVersion> parseNatNetVersion(std::string_view text);

struct NatNetSettings {
  std::string host = "127.0.0.1";
  Port command_port = 1510;
  std::string body = "holder";  ///< its name, or its streaming ID
  /// None: as Motive says when asked, or else Y, its default.
  std::optional<UpAxis> up;
  /// None: as the server announces.
  std::optional<NatNetVersion> version;
  /// The name or address of the network interface on which to join the group. Empty: the one that faces
  /// `host`.
  std::string interface;
  // For servers that do not announce them, as before NatNet 3.0.
  Port data_port = 1511;
  std::string group = "239.255.42.99";
};

/// What turns the box's counts into SI units.
struct CountScale {
  double per_newton = 0;
  double per_newton_metre = 0;
};

struct NetFtSettings {
  std::string host = "127.0.0.1";
  Port rdt_port = 49152;
  Port http_port = 80;
  Port tcp_port = 49151;
  /// Used only if the box tells its scale neither by HTTP nor by TCP.
  std::optional<CountScale> typed_scale;
};

}  // namespace blindplug
