#pragma once

#include <deque>

#include "core/devices/links/link_health.h"
#include "core/devices/links/sequence_tracker.h"

namespace blindplug {

/// Counts a stream's messages, in all and over the last second.
class LinkMeter {
 public:
  /// Every message that has a number, fresh or not.
  void count(const Placing& placing);
  void countMalformed() { ++totals_.rejected; }
  /// A fresh message, once it has its time.
  void time(double measured, double arrival, bool usable);

  /// Moves the window on. Call it many times a second.
  void advance(double now);

  /// The numbers of a health, without its state.
  LinkHealth figures() const;
  /// The recent mean interval between fresh messages; 0 until there are two [s].
  double spacing() const { return spacing_.value_or(0); }
  /// The newest message's, which a stall of the reader does not lengthen [s].
  double lastDelay() const { return last_delay_; }

 private:
  struct Totals {
    double time = 0;
    std::uint64_t received = 0;
    std::uint64_t lost = 0;
    std::uint64_t rejected = 0;
    std::uint64_t usable = 0;
    double delay = 0;
  };

  Totals totals_;
  std::deque<Totals> history_;
  std::optional<double> last_measured_;
  std::optional<double> spacing_;
  double last_delay_ = 0;
};

}  // namespace blindplug
