#include "ui/feel/fingertip.h"

namespace blindplug {
namespace {

constexpr int kSpeedSamples = 5;
constexpr double kCreep = 0.003;  // anything slower is drift, or the spring settling [m/s]

float strengthOf(double share) {
  return share > 0 ? static_cast<float>(std::sqrt(std::min(share, 1.0))) : 0;
}

/// Along the surface only: the approach that ended in a contact is not sliding [m/s].
double slidingSpeed(const Snapshot::Touch& touch) {
  const std::vector<Vec3>& motion = touch.recent_motion;
  if (std::ssize(motion) <= kSpeedSamples) return 0;
  const Vec3 moved = motion.back() - motion.rbegin()[kSpeedSamples];
  const Vec3 normal = touch.force.normalized();
  return moved.cross(normal).norm() / (kSpeedSamples * kSamplePeriod);
}

}  // namespace

Sensation Fingertip::feel(const Snapshot::Touch& touch) {
  const ContactReading now = touch.gap == Gap::None ? touch.reading : ContactReading();
  const ContactReading before = std::exchange(before_, now);
  if (!now.touching) return {};
  const float pressure = strengthOf(touch.force.norm() / kFullForce);
  const bool met = !before.touching || (now.blocked & ~before.blocked) != 0;
  return {now, pressure, strengthOf((slidingSpeed(touch) - kCreep) / kFullSpeed), met ? pressure : 0};
}

}  // namespace blindplug
