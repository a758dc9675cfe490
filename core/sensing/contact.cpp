#include "core/sensing/contact.h"

namespace blindplug {
namespace {

/// Forces [N] above which a reading comes on, and below which it goes off again.
struct Hysteresis {
  double on;
  double off;

  bool passes(double force, bool was_on) const { return force > (was_on ? off : on); }
};

constexpr Hysteresis kTouch{1.0, 0.75};  // a hand-held sensor reads up to 0.75 N in free air
constexpr Hysteresis kBlock{0.5, 0.25};  // beyond the friction cone
// Sticking friction reaches √2 μ in a solver with two friction directions, and in a corner the normal forces
// are larger than the net force shows.
constexpr double kConeWidening = 1.7;
constexpr double kLeastShare = 0.15;  // of the sideways force, for a side to be named

}  // namespace

const ContactReading& ContactSensor::update(const Vec3& force) {
  average_ = (force + previous_.value_or(force)) / 2;
  previous_ = force;

  const ContactReading before = reading_;
  reading_ = {kTouch.passes(average_.norm(), before.touching), 0};
  if (!reading_.touching) return reading_;

  const double axial = std::abs(average_.x());
  const double lateral = sideways(average_).norm();
  const double cone = kConeWidening * friction_;
  const std::uint8_t face = Sides::pushing(0, average_.x());
  if (kBlock.passes(axial - cone * lateral, (before.blocked & face) != 0)) reading_.blocked |= face;
  if (kBlock.passes(lateral - cone * axial, before.atEdge())) {
    for (const int axis : {1, 2}) {
      if (std::abs(average_[axis]) > kLeastShare * lateral)
        reading_.blocked |= Sides::pushing(axis, average_[axis]);
    }
  }
  return reading_;
}

const ContactReading& ContactSensor::skip() {
  previous_.reset();
  average_.setZero();
  return reading_ = {};
}

}  // namespace blindplug
