#pragma once

#include "core/base/random.h"
#include "core/devices/wire/endpoint.h"

namespace blindplug {

/// The only address that the emulator listens on or sends from.
constexpr Ipv4 kLoopback = 0x7F000001;

/// After the emulator has been held up, it makes up for this much time at most [s].
constexpr double kLongestCatchUp = 0.5;

// The servers' indices within Stream::Emulator.
constexpr std::uint32_t kMotiveStream = 1001;
constexpr std::uint32_t kBoxStream = 1002;

/// An emulated device's own clock, which runs a little fast or slow. `time` is the emulator's [s].
class DeviceClock {
 public:
  static constexpr double kLargestDrift = 100e-6;

  /// It reads zero at `time`.
  DeviceClock(double time, Random& random)
      : zero_(time), pace_(1 + random.uniform(-kLargestDrift, kLargestDrift)) {}

  double readingAt(double time) const { return (time - zero_) * pace_; }
  double timeOf(double reading) const { return zero_ + reading / pace_; }

 private:
  double zero_;
  double pace_;
};

}  // namespace blindplug
