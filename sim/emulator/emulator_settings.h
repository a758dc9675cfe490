#pragma once

#include <functional>

#include "core/base/random.h"
#include "core/devices/links/link_settings.h"
#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"

namespace blindplug {

/// All on 127.0.0.1. 0 is any free port.
struct EmulatorPorts {
  Port command = 0;  ///< Motive's
  Port data = 0;     ///< Motive's, which it shares with multicast clients
  Port rdt = 0;
  Port http = 0;
  Port tcp = 0;
};

struct MotiveEmulation {
  NatNetVersion version{4, 1};  ///< 2.5 to 4.5
  bool multicast = false;
  std::string group = "239.255.42.99";
  UpAxis up = UpAxis::Y;  ///< a client can ask for it from NatNet 3.0 on
  double rate = 120;      ///< of frames, 1 to 2000 [Hz]
  std::string body = "holder";
  bool decoy = true;          ///< another body, called "decoy", comes first in every list
  double latency = 0.004;     ///< from mid-exposure to sending, 0 to 0.1 [s]
  bool streaming = true;      ///< if not, it only answers
  double client_timeout = 5;  ///< a unicast client that is silent for this long is dropped [s]
};

struct BoxEmulation {
  int rate = 1000;  ///< of records, 1 to 7000; rounded up to 7000 / n, as a box does [Hz]
  netft::Scaling scaling;
  int buffer_size = 10;   ///< records in a datagram, for a client that asks for buffering; 1 to 40
  bool streaming = true;  ///< whether RDT is enabled
  bool serves_page = true;
  bool serves_calibration = true;
  bool bias_stops_stream = false;  ///< it is not settled which a real box does
};

/// Drops, delays and reordering befall both streams, but not the answers to requests.
struct Faults {
  double drop = 0;        ///< the fraction of datagrams that are never sent
  double delay = 0;       ///< added to each, up to 10 [s]
  double reorder = 0;     ///< the fraction that change places with the next
  bool playback = false;  ///< Motive flags its frames as those of a take, from NatNet 2.6 on
  netft::Status status;   ///< the box's status word
};

struct EmulatorSettings {
  Seed seed =
      1;  ///< for the clocks, the counters' origins, the bodies' IDs, and which datagrams a fault hits
  EmulatorPorts ports;
  MotiveEmulation motive;
  BoxEmulation sensor;
  Faults faults;
};

/// What the devices measure. `time` counts from the emulator's start [s], and runs back by less than a second
/// between calls.
struct Measurands {
  std::function<Pose(double time)> body;      ///< X_RB
  std::function<Wrench(double time)> wrench;  ///< in F
};

/// The datagrams of one stream.
struct SentCounts {
  std::uint64_t sent = 0;
  std::uint64_t dropped = 0;
  std::uint64_t reordered = 0;  ///< of those sent
};

// These throw Error, naming the value that is out of range.
void check(const EmulatorSettings& settings);
void check(const Faults& faults);

}  // namespace blindplug
