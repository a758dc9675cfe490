#pragma once

#include "core/devices/readings.h"
#include "core/devices/wire/count_scale.h"
#include "core/devices/wire/endpoint.h"
#include "core/devices/wire/natnet_version.h"

namespace blindplug {

/// What the emulator gives as Motive's application name, and as the box's product name.
constexpr std::string_view kEmulatorName = "Blindplug emulator";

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

struct NetFtSettings {
  std::string host = "127.0.0.1";
  Port rdt_port = 49152;
  Port http_port = 80;
  Port tcp_port = 49151;
  /// Used only if the box tells its scale neither by HTTP nor by TCP.
  std::optional<CountScale> typed_scale;
};

}  // namespace blindplug
