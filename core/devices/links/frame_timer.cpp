#include "core/devices/links/frame_timer.h"

#include "core/devices/links/sequence_tracker.h"

namespace blindplug {
namespace {

/// The earliest moment of a frame that the server tells.
std::uint64_t exposureTicks(const natnet::Ticks& ticks) {
  if (ticks.mid_exposure != 0) return ticks.mid_exposure;
  return ticks.received != 0 ? ticks.received : ticks.sent;
}

}  // namespace

void FrameTimer::observeEcho(double asked, std::uint64_t ticks, double arrival) {
  if (source_ == FrameClock::Ticks && tick_rate_ > 0) clock_.observeEcho(asked, seconds(ticks), arrival);
}

double FrameTimer::stamp(const natnet::Frame& frame, double arrival) {
  const FrameClock best = bestClock(frame);
  if (source_ != best) restart();
  source_ = best;
  if (best == FrameClock::Ticks) {
    clock_.observe(seconds(frame.ticks->sent), arrival);
    return clock_.stamp(seconds(exposureTicks(*frame.ticks)));
  }
  const double time =
      best == FrameClock::Timestamp ? *frame.timestamp : secondsByCounting(frame.number, arrival);
  clock_.observe(time, arrival);
  return clock_.stamp(time);
}

void FrameTimer::restart() {
  clock_.restart();
  count_.reset();
}

FrameClock FrameTimer::bestClock(const natnet::Frame& frame) const {
  constexpr double kLongestUptime = 1e10;  // beyond it a double no longer resolves microseconds [s]
  if (tick_rate_ > 0 && frame.ticks && frame.ticks->sent != 0) return FrameClock::Ticks;
  // The timestamp of 2.6 is a float, whose steps pass a millisecond after a few hours.
  const double timestamp = frame.layout.atLeast(2, 7) ? frame.timestamp.value_or(0) : 0;
  return timestamp > 0 && timestamp < kLongestUptime ? FrameClock::Timestamp : FrameClock::Number;
}

double FrameTimer::secondsByCounting(std::int32_t number, double arrival) {
  constexpr double kShortestBaseline = 1;  // for finding the rate; until then frames are timed by arrival [s]
  if (!count_) count_ = {.first_arrival = arrival, .last_number = number};
  const double steps = stepsBetween(count_->last_number, number);
  const double elapsed = arrival - count_->first_arrival;
  count_->last_number = number;
  count_->frames += steps;
  if (frame_rate_) return count_->seconds += steps / *frame_rate_;
  if (elapsed < kShortestBaseline || count_->frames <= 0) return count_->seconds = elapsed;
  return count_->seconds += steps * elapsed / count_->frames;
}

}  // namespace blindplug
