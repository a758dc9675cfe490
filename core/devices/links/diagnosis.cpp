#include "core/devices/links/diagnosis.h"

#include <fmt/core.h>

#include "core/devices/resampler.h"

namespace blindplug {

Diagnosis diagnosePace(const LinkMeter& meter, std::string_view rate_setting) {
  if (meter.spacing() > Resampler::kLongestBridge) {
    return {
        LinkState::TooSlow, "Too slow",
        fmt::format("Only {:.0f} messages arrive each second. Set {} to 100 Hz or more, and check the loss.",
                    1 / meter.spacing(), rate_setting)};
  }
  if (meter.lastDelay() > kLongestDelay) {
    return {LinkState::TooSlow, "Too late",
            fmt::format(
                "Messages arrive {:.0f} ms after they were measured, and a reading waits {:.0f} ms. Use a "
                "wired network, and check that the device is not overloaded.",
                1000 * meter.lastDelay(), 1000 * kLongestDelay)};
  }
  return {LinkState::Good, "Streaming", ""};
}

LinkHealth healthFrom(const Diagnosis& diagnosis, const LinkMeter& meter, std::string device) {
  LinkHealth health = meter.figures();
  health.state = diagnosis.state;
  health.headline = diagnosis.headline;
  health.advice = diagnosis.advice;
  health.device = std::move(device);
  return health;
}

}  // namespace blindplug
