#pragma once

#include "core/devices/calibration/calibrator.h"
#include "core/devices/resampler.h"
#include "core/scene/scene_json.h"
#include "sim/emulator/emulated_holder.h"

namespace blindplug {

/// The emulated holder wired straight to a resampler, with no sockets and no waiting.
class Bench {
 public:
  Bench(const Scene& scene, Seed seed) : holder(scene, seed) {}

  Reading read() {
    constexpr double kFrameRate = 120;
    constexpr double kWrenchRate = 700;
    for (; frames_ / kFrameRate < resampler_.due() + kSamplePeriod; ++frames_)
      resampler_.add(TimedPose{frames_ / kFrameRate, holder.bodyAt(frames_ / kFrameRate)});
    for (; wrenches_ / kWrenchRate < resampler_.due() + kSamplePeriod; ++wrenches_)
      resampler_.add(TimedWrench{wrenches_ / kWrenchRate, holder.wrenchAt(wrenches_ / kWrenchRate)});
    Reading reading = resampler_.next();
    if (spoil) spoil(reading);
    return reading;
  }

  /// Waits for the hand to begin the act.
  ReadingSource doing(Act act) {
    holder.perform(act);
    while (holder.doing() != act) read();
    return [this] { return read(); };
  }

  void perform(Calibrator& calibrator, CalibrationStep step, Act act) {
    calibrator.perform(step, doing(act), [](const Coverage&) {});
  }

  void calibrate(Calibrator& calibrator) {
    while (const auto step = calibrator.nextStep()) perform(calibrator, *step, *fromName<Act>(nameOf(*step)));
  }

  double seconds() const { return resampler_.due(); }

  EmulatedHolder holder;
  std::function<void(Reading&)> spoil;

 private:
  Resampler resampler_{kSamplePeriod};
  int frames_ = 0;
  int wrenches_ = 0;
};

}  // namespace blindplug
