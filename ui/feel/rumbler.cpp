#include "ui/feel/rumbler.h"

#include <algorithm>
#include <cmath>

namespace blindplug {
namespace {

constexpr double kKnockTime = 0.08;    // a motor needs tens of milliseconds to spin up [s]
constexpr double kPulsePeriod = 0.25;  // half on, half off [s]
constexpr Rumble kPulse{0.7F, 0.7F};

}  // namespace

void Rumbler::feel(const Sensation& sensation) {
  // An edge is always stronger than the fastest sliding, and a knock than the pressure that follows it.
  held_ = {0.45F * sensation.pressure,
           sensation.reading.atEdge() ? 0.5F + 0.4F * sensation.pressure : 0.3F * sensation.sliding};
  if (sensation.tap > 0) {
    knock_ = sensation.tap;
    knock_left_ = kKnockTime;
  }
}

void Rumbler::announce(Chime chime) {
  const int pulses = chime == Chime::Start ? 1 : chime == Chime::End ? 2 : chime == Chime::Connected ? 3 : 0;
  chime_left_ = pulses * kPulsePeriod;
}

Rumble Rumbler::advance(double seconds) {
  Rumble rumble = held_;
  if (knock_left_ > 0) rumble = {std::max(held_.heavy, knock_), std::max(held_.light, knock_)};
  if (chime_left_ > 0) {
    const double into_period = std::ceil(chime_left_ / kPulsePeriod) * kPulsePeriod - chime_left_;
    rumble = into_period < kPulsePeriod / 2 ? kPulse : Rumble();
  }
  knock_left_ = std::max(0.0, knock_left_ - seconds);
  chime_left_ = std::max(0.0, chime_left_ - seconds);
  return rumble;
}

}  // namespace blindplug
