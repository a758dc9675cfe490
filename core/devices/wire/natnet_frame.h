#pragma once

#include <vector>

#include "core/devices/wire/natnet.h"

namespace blindplug::natnet {

struct MarkerSet {
  std::string name;
  std::size_t markers = 0;

  bool operator==(const MarkerSet&) const = default;
};

struct Body {
  std::int32_t id = 0;
  Pose pose;         ///< in Motive's world, as sent: a lost body keeps a believable old one
  double error = 0;  ///< the mean over its markers [m]
  /// NatNet 2.5 has no such flag; there it is false if the error or the quaternion is zero.
  bool tracked = false;

  /// The pose with a unit quaternion; nothing unless it is tracked and its numbers are a pose.
  std::optional<Pose> measured() const;
};

/// Three moments on the server's clock; see Streaming::ticks_per_second.
struct Ticks {
  std::uint64_t mid_exposure = 0;  ///< 0 from cameras that do not tell
  std::uint64_t received = 0;      ///< by Motive, from the cameras
  std::uint64_t sent = 0;

  bool operator==(const Ticks&) const = default;
};

/// A frame of data. Markers and skeletons are only counted.
struct Frame {
  static constexpr std::uint16_t kRecording = 0x01;
  static constexpr std::uint16_t kModelsChanged = 0x02;
  static constexpr std::uint16_t kPlayback = 0x04;
  static constexpr std::uint16_t kVersionChanged = 0x08;

  std::int32_t number = 0;
  std::vector<MarkerSet> marker_sets;
  std::size_t loose_markers = 0;
  std::vector<Body> bodies;  ///< in no order
  std::size_t skeletons = 0;
  std::size_t labelled_markers = 0;
  std::optional<double> legacy_latency;  ///< before 3.0: a clock in some versions and a delay in others
  std::optional<double> timestamp;       ///< from 2.6: since Motive started [s]
  std::optional<Ticks> ticks;            ///< from 3.0
  std::optional<std::uint16_t> flags;    ///< from 2.6

  // How it lay in the datagram. The encoder ignores these.
  NatNetVersion layout;
  std::size_t bodies_offset = 0;           ///< of the rigid bodies' section, counting the header
  std::vector<std::size_t> section_bytes;  ///< from 4.1

  bool has(std::uint16_t flag) const { return (flags.value_or(0) & flag) != 0; }
  const Body* body(std::int32_t id) const;
};

/// Every count and length must fit. From 4.1, sections that are not understood are passed by their lengths.
Frame decodeFrame(std::string_view payload, NatNetVersion version);

/// Markers are written at the origin, and skeletons without bones.
std::string encode(const Frame& frame, NatNetVersion version);

}  // namespace blindplug::natnet
