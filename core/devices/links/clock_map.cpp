#include "core/devices/links/clock_map.h"

#include <algorithm>

namespace blindplug {

void ClockMap::observe(double device_time, double arrival) {
  loosenUntil(arrival);
  const double bound = arrival - device_time;
  late_since_ = std::min(late_since_, arrival);
  if (bound <= highest_offset_ + kSmallestStep) late_since_ = kNever;
  if (arrival - late_since_ > kStepPatience) restart();
  highest_offset_ = std::min(highest_offset_, bound);
  // Bounds cross only if the device's clock has stepped, and then the newer is right.
  if (lowest_offset_ > highest_offset_) lowest_offset_.reset();
}

void ClockMap::observeEcho(double asked, double device_time, double arrival) {
  loosenUntil(arrival);
  const double bound = asked - device_time - kFastestDrift * (arrival - asked);
  if (bound > highest_offset_) restart();
  lowest_offset_ = std::max(lowest_offset_.value_or(bound), bound);
  observe(device_time, arrival);
}

double ClockMap::stamp(double device_time) {
  constexpr double kShortestInterval = 1e-7;
  const double offset = (lowest_offset_.value_or(highest_offset_) + highest_offset_) / 2;
  // When the estimate falls, the stamps catch up with it at half speed rather than run backwards.
  const double half_interval = (device_time - last_device_time_.value_or(device_time)) / 2;
  const double smooth = std::min(std::max(device_time + offset, last_stamp_ + half_interval), bounds_time_);
  last_device_time_ = device_time;
  return last_stamp_ = std::max(smooth, last_stamp_ + kShortestInterval);
}

void ClockMap::restart() {
  highest_offset_ = kNever;
  lowest_offset_.reset();
  late_since_ = kNever;
  last_device_time_.reset();
}

void ClockMap::loosenUntil(double now) {
  const double drift = kFastestDrift * std::max(now - bounds_time_, 0.0);
  highest_offset_ += drift;
  if (lowest_offset_) *lowest_offset_ -= drift;
  bounds_time_ = now;
}

}  // namespace blindplug
