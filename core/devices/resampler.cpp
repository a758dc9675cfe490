#include "core/devices/resampler.h"

#include <algorithm>

namespace blindplug {
namespace {

constexpr double kSameMoment = 1e-6;  // so that a stream at 100 Hz comes through whole, despite rounding [s]

/// The first message that is later than `time`.
template <typename Value>
auto firstAfter(const std::deque<Timed<Value>>& stream, double time) {
  return std::ranges::find_if(stream, [&](const auto& message) { return message.time > time + kSameMoment; });
}

template <typename Value>
std::optional<Value> interpolated(const std::deque<Timed<Value>>& stream, double time) {
  const auto after = firstAfter(stream, time);
  if (after == stream.begin()) return std::nullopt;
  const Timed<Value>& before = *std::prev(after);
  if (before.time >= time - kSameMoment) return before.value;
  if (after == stream.end() || !before.value || !after->value ||
      after->time - before.time > Resampler::kLongestBridge) {
    return std::nullopt;
  }
  return between(*before.value, *after->value, (time - before.time) / (after->time - before.time));
}

template <typename Value>
bool brokenIn(const std::deque<Timed<Value>>& stream, double time) {
  return std::any_of(firstAfter(stream, time - kSamplePeriod), firstAfter(stream, time),
                     [](const auto& message) { return !message.value; });
}

std::optional<Wrench> meanOverPeriod(const std::deque<TimedWrench>& stream, double time) {
  Wrench mean;
  int count = 0;
  std::for_each(firstAfter(stream, time - kSamplePeriod), firstAfter(stream, time),
                [&](const TimedWrench& message) { mean = between(mean, *message.value, 1.0 / ++count); });
  return count > 0 ? mean : interpolated(stream, time);
}

/// Keeps the last message up to `time`, to interpolate from.
template <typename Value>
void dropUpTo(std::deque<Timed<Value>>& stream, double time) {
  while (stream.size() > 1 && stream[1].time <= time + kSameMoment) stream.pop_front();
}

}  // namespace

void Resampler::add(const TimedPose& pose) {
  if (!poses_.empty() && pose.time <= poses_.back().time) return;
  if (pose.value) glitching_ = !reachable(pose.time, *pose.value);
  if (pose.value && !glitching_) believed_ = pose;
  poses_.push_back(glitching_ ? TimedPose{pose.time, std::nullopt} : pose);
}

bool Resampler::reachable(double time, const Pose& pose) const {
  constexpr double kLongestGlitch = 1;  // [s]
  const double elapsed = time - believed_.time;
  if (!believed_.value || elapsed > kLongestGlitch) return true;
  // At the fastest that a hand moves; after a glitch, at a usual speed.
  const double distance = 0.015 + elapsed * (glitching_ ? 0.4 : 3);  // [m]
  const double angle = 0.2 + elapsed * (glitching_ ? 1.5 : 15);      // [rad]
  return (pose.position - believed_.value->position).norm() < distance &&
         pose.orientation.angularDistance(believed_.value->orientation) < angle;
}

void Resampler::add(const TimedWrench& wrench) {
  if (wrenches_.empty() || wrench.time > wrenches_.back().time) wrenches_.push_back(wrench);
}

bool Resampler::ready() const {
  return !poses_.empty() && !wrenches_.empty() &&
         std::min(poses_.back().time, wrenches_.back().time) >= due() - kSameMoment;
}

Reading Resampler::next() {
  const double time = due();
  Reading reading;
  if (!brokenIn(poses_, time)) reading.body = interpolated(poses_, time);
  if (!brokenIn(wrenches_, time)) reading.wrench = meanOverPeriod(wrenches_, time);
  dropUpTo(poses_, time);
  dropUpTo(wrenches_, time);
  ++taken_;
  return reading;
}

}  // namespace blindplug
