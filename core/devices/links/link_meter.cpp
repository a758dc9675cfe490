#include "core/devices/links/link_meter.h"

#include <algorithm>
#include <cmath>

namespace blindplug {

void LinkMeter::count(const Placing& placing) {
  ++(placing.fresh() ? totals_.received : totals_.rejected);
  totals_.lost += placing.missed;
  if (placing.kind == Placing::Kind::Late) --totals_.lost;
  if (placing.fresh() && placing.kind != Placing::Kind::Next) {
    last_measured_.reset();
    spacing_.reset();
  }
}

void LinkMeter::time(double measured, double arrival, bool usable) {
  constexpr double kSmoothing = 0.1;
  last_delay_ = std::max(arrival - measured, 0.0);
  totals_.delay += last_delay_;
  if (usable) ++totals_.usable;
  if (last_measured_) {
    const double interval = measured - *last_measured_;
    spacing_ = std::lerp(spacing_.value_or(interval), interval, kSmoothing);
  }
  last_measured_ = measured;
}

void LinkMeter::advance(double now) {
  constexpr double kWindow = 1;  // [s]
  constexpr double kStep = 0.1;  // [s]
  totals_.time = now;
  if (history_.empty() || now - history_.back().time >= kStep) history_.push_back(totals_);
  while (history_.size() > 1 && now - history_[1].time >= kWindow) history_.pop_front();
}

LinkHealth LinkMeter::figures() const {
  LinkHealth health;
  health.received = totals_.received;
  health.lost = totals_.lost;
  health.rejected = totals_.rejected;
  if (history_.empty()) return health;
  const Totals& before = history_.front();
  const auto received = static_cast<double>(totals_.received - before.received);
  const auto lost = static_cast<double>(totals_.lost - std::min(before.lost, totals_.lost));
  if (received == 0 || totals_.time <= before.time) return health;
  health.rate = received / (totals_.time - before.time);
  health.loss = lost / (lost + received);
  health.usable = static_cast<double>(totals_.usable - before.usable) / received;
  health.delay = (totals_.delay - before.delay) / received;
  return health;
}

}  // namespace blindplug
