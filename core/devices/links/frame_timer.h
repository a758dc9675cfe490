#pragma once

#include "core/devices/links/clock_map.h"
#include "core/devices/wire/natnet_frame.h"

namespace blindplug {

/// What the frames of a stream are timed by, the best first.
enum class FrameClock { Ticks, Timestamp, Number };

template <>
inline constexpr auto kNames<FrameClock> =
    std::to_array<Named<FrameClock>>({{FrameClock::Ticks, "ticks"},
                                      {FrameClock::Timestamp, "timestamp"},
                                      {FrameClock::Number, "frame number"}});

/// Gives Motive's frames their local times, by the best clock that they carry.
class FrameTimer {
 public:
  /// 0 if the server has not told.
  void setTickRate(std::uint64_t ticks_per_second) { tick_rate_ = static_cast<double>(ticks_per_second); }
  /// [Hz]. Until it is told, frames that carry no time are counted against the local clock to find it.
  void setFrameRate(double rate) { frame_rate_ = rate; }

  void observeEcho(double asked, std::uint64_t ticks, double arrival);
  /// When a fresh frame was exposed, as nearly as it tells [s].
  double stamp(const natnet::Frame& frame, double arrival);
  void restart();

  std::optional<FrameClock> source() const { return source_; }

 private:
  struct Count {
    double first_arrival = 0;
    std::int32_t last_number = 0;
    double frames = 0;
    double seconds = 0;
  };

  FrameClock bestClock(const natnet::Frame& frame) const;
  double seconds(std::uint64_t ticks) const { return static_cast<double>(ticks) / tick_rate_; }
  double secondsByCounting(std::int32_t number, double arrival);

  double tick_rate_ = 0;
  std::optional<double> frame_rate_;
  std::optional<FrameClock> source_;
  std::optional<Count> count_;
  ClockMap clock_;
};

}  // namespace blindplug
