#pragma once

// RDT, the sample stream of ATI's Net F/T box. A decoder throws Error on bytes that do not fit.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/devices/wire/count_scale.h"
#include "core/sensing/sample.h"

namespace blindplug::netft {

/// How often the box samples its gauges, whatever rate it sends at [Hz].
constexpr int kInternalRate = 7000;
/// The most records in one datagram.
constexpr int kLargestBuffer = 40;

/// A request may carry any other value too.
enum class Command : std::uint16_t {
  Stop = 0x0000,
  Start = 0x0002,
  StartBuffered = 0x0003,
  ClearLatch = 0x0041,
  Bias = 0x0042,
};

struct Request {
  Command command = Command::Stop;
  std::uint32_t records = 0;  ///< 0: until stopped
};

Request decodeRequest(std::string_view datagram);
std::string encode(const Request& request);

struct Status {
  static constexpr std::uint32_t kSummary = 1U << 31U;  ///< set along with any other bit
  static constexpr std::uint32_t kSaturated = 1U << 17U;
  static constexpr std::uint32_t kLatched = 1U << 16U;  ///< a user's threshold was passed; the data is good

  std::uint32_t bits = 0;

  bool good() const { return (bits & ~(kSummary | kLatched)) == 0 && bits != kSummary; }
  bool saturated() const { return (bits & kSaturated) != 0; }
  /// Whether something other than saturation is wrong.
  bool faulty() const {
    return !good() && (bits & ~kLatched) != (kSummary | kSaturated) && bits != kSaturated;
  }
  /// "0x80020000 (saturation)".
  std::string text() const;

  bool operator==(const Status&) const = default;
};

/// Fx, Fy, Fz, Tx, Ty, Tz.
using Counts = std::array<std::int32_t, 6>;

struct Record {
  std::uint32_t rdt_sequence = 0;  ///< counts records, from 1 at each start
  std::uint32_t ft_sequence = 0;   ///< counts internal samples, from power-up
  Status status;
  Counts counts{};

  bool operator==(const Record&) const = default;
};

/// One record or more, oldest first.
std::vector<Record> decodeRecords(std::string_view datagram);
std::string encode(std::span<const Record> records);

Wrench toWrench(const Counts& counts, const CountScale& scale);
/// Rounded, and clamped to what a count can hold.
Counts toCounts(const Wrench& wrench, const CountScale& scale);

}  // namespace blindplug::netft
