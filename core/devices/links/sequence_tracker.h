#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "core/devices/links/local_clock.h"

namespace blindplug {

/// How far a 32-bit counter has advanced, allowing for wrapping. Negative if it went back.
inline std::int32_t stepsBetween(std::uint32_t from, std::uint32_t to) {
  return static_cast<std::int32_t>(to - from);
}

/// Where a message falls in its stream.
struct Placing {
  enum class Kind {
    First,
    Next,      ///< newer than all before it
    Jumped,    ///< so far ahead that the counter must have begun anew
    Rewound,   ///< the counter has gone back, and runs on from there
    Late,      ///< it was counted as missed when a newer one came
    Repeated,  ///< or too old to tell
  };

  Kind kind = Kind::First;
  std::uint32_t missed = 0;  ///< just before a Next

  bool fresh() const { return kind != Kind::Late && kind != Kind::Repeated; }
  /// Whether it has nothing to do with the messages before it.
  bool breaksStream() const { return kind == Kind::Jumped || kind == Kind::Rewound; }
};

/// Follows a wrapping counter that rises by one with each message.
class SequenceTracker {
 public:
  /// Old numbers that keep rising for this long, with no new one among them, are a rewound counter [s].
  static constexpr double kPatience = 0.1;

  /// A step of more than `largest_step` is a jump, not a loss.
  explicit SequenceTracker(std::int32_t largest_step) : largest_step_(largest_step) {}

  Placing place(std::uint32_t number, double arrival);
  /// The next message is a First.
  void restart() { newest_.reset(); }

  std::optional<std::uint32_t> newest() const { return newest_; }

 private:
  static constexpr std::size_t kMemory = 1024;

  Placing beginAt(std::uint32_t number, Placing::Kind kind);

  std::int32_t largest_step_;
  std::optional<std::uint32_t> newest_;
  std::bitset<kMemory> missing_;  ///< bit n is for the number n before the newest
  double stale_since_ = kNever;
  std::uint32_t last_stale_ = 0;
};

}  // namespace blindplug
