#pragma once

#include <optional>

#include "core/devices/links/local_clock.h"

namespace blindplug {

/// Ties a device's clock to the local one. All times are in seconds.
///
/// The unknown is offset = local time − device time. A message cannot arrive before it was sent, which bounds
/// the offset from above; an echo cannot be answered before it was asked for, which bounds it from below. The
/// tightest bound of each kind is kept, and loosened as fast as clocks can drift apart. The estimate is
/// midway between the two or, without echoes, the upper one: the lower envelope of arrival − device time.
/// So late messages and bursts do not move it.
class ClockMap {
 public:
  static constexpr double kFastestDrift = 500e-6;
  /// If for `kStepPatience` every message is this much later than the bound, the device's clock has stepped.
  static constexpr double kSmallestStep = 0.25;
  static constexpr double kStepPatience = 1;

  /// A message that left the device at `device_time` was here at `arrival`.
  void observe(double device_time, double arrival);
  /// A request made at `asked` was answered at `device_time`, and the answer was here at `arrival`.
  void observeEcho(double asked, double device_time, double arrival);

  /// The local time of the stream's next message, after it has been observed. It is always later than the
  /// one before, even across a restart, and no later than the arrival.
  double stamp(double device_time);

  /// The device's clock begins anew.
  void restart();

 private:
  void loosenUntil(double now);

  double highest_offset_ = kNever;
  std::optional<double> lowest_offset_;
  double bounds_time_ = 0;
  double late_since_ = kNever;
  std::optional<double> last_device_time_;
  double last_stamp_ = kLongAgo;
};

}  // namespace blindplug
