#include "core/devices/calibration/posture.h"

#include "core/base/error.h"

namespace blindplug {

Posture meanOf(Postures postures) {
  Posture mean = postures.front();
  for (int i = 1; i < std::ssize(postures); ++i) {
    mean.body = between(mean.body, postures[i].body, 1.0 / (i + 1));
    mean.wrench = between(mean.wrench, postures[i].wrench, 1.0 / (i + 1));
  }
  return mean;
}

Vec3 forceInRoom(const Posture& posture, const SensorMount& sensor) {
  return posture.body.orientation * sensor.load(posture.wrench, posture.body.orientation).force;
}

bool pressed(const Posture& posture, const SensorMount& sensor) {
  constexpr double kFirmly = 2;  // [N]
  return forceInRoom(posture, sensor).norm() > kFirmly;
}

std::vector<Posture> gatherPostures(const ReadingSource& readings,
                                    const std::function<Coverage(Postures)>& cover,
                                    const std::function<void(const Coverage&)>& on_coverage) {
  constexpr int kMostPostures = 3000;
  std::vector<Posture> postures;
  Coverage coverage = cover(postures);
  bool follows = false;
  for (int tried = 0; tried < kMostPostures; ++tried) {
    std::vector<Posture> whole;
    bool tracked = true;
    for (int i = 0; i < Posture::kReadings; ++i) {
      const std::optional<Reading> reading = readings();
      if (!reading) throw Cancelled();
      tracked = tracked && reading->body;
      if (reading->body && reading->wrench) whole.push_back({*reading->body, *reading->wrench, follows});
    }
    follows = whole.size() == Posture::kReadings;
    if (follows) {
      postures.push_back(meanOf(whole));
      coverage = cover(postures);
    } else {
      coverage.hint = tracked ? "The sensor is saturated or silent. Press more lightly."
                              : "The holder is not tracked. Let the cameras see its markers.";
    }
    on_coverage(coverage);
    if (coverage.fraction >= 1) return postures;
  }
  throw Error("After five minutes the step still lacks readings. {}", coverage.hint);
}

Coverage coverageOf(std::initializer_list<Need> needs) {
  Coverage coverage;
  for (const Need& need : needs) {
    coverage.fraction += std::min(1.0, need.fraction);
    if (need.fraction < 1 && coverage.hint.empty()) coverage.hint = need.hint;
  }
  coverage.fraction /= static_cast<double>(needs.size());
  return coverage;
}

}  // namespace blindplug
