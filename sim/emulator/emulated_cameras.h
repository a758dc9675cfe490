#pragma once

#include "core/devices/wire/natnet_frame.h"
#include "core/devices/wire/natnet_models.h"
#include "sim/emulator/device_clock.h"
#include "sim/emulator/emulator_settings.h"

namespace blindplug {

/// One run of the emulated Motive, from its start to a restart: its clocks, its bodies and its frames.
/// `time` is the emulator's [s].
class EmulatedCameras {
 public:
  /// The clocks' origins and rates, and the bodies' IDs, are drawn from `random`.
  EmulatedCameras(MotiveEmulation settings, double time, Random& random);

  std::uint64_t tickRate() const { return tick_rate_; }
  std::uint64_t ticksAt(double time) const;
  natnet::Models models() const;

  /// The next frame, if it is ready to be sent at `time`. While tracking is lost it has the last pose seen.
  std::optional<natnet::Frame> nextFrame(double time, const std::function<Pose(double)>& body,
                                         double lost_until);

 private:
  MotiveEmulation settings_;
  DeviceClock clock_;
  std::uint64_t tick_rate_;
  double uptime_;  ///< of Motive's computer when the clock read zero [s]
  std::int32_t first_number_;
  std::int32_t body_id_;
  std::int32_t decoy_id_;
  std::int32_t exposures_ = 0;
  std::optional<Pose> last_seen_;
};

}  // namespace blindplug
