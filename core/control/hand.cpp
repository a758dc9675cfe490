#include "core/control/hand.h"

#include <numbers>

#include "core/control/compliance.h"

namespace blindplug {
namespace {

constexpr double kFastestHand = 0.4;  // [m/s]
constexpr double kFastestTurn = 1;    // [rad/s]
constexpr double kLongestLag =
    0.15;                           // motion that would take longer than this to catch up with is dropped [s]
constexpr double kHardestPush = 8;  // [N]
constexpr double kWidestTurn = std::numbers::pi / 6;

/// Takes from `owed` what can be paid in one period, as a rate.
Vec3 pay(Vec3& owed, double fastest) {
  constexpr double kSmoothing = 0.03;  // pointer events come in bursts [s]
  owed = atMost(owed, fastest * kLongestLag);
  Vec3 rate = atMost(owed / kSmoothing, fastest);
  owed -= rate * kSamplePeriod;
  return rate;
}

class Hand : public Agent {
 public:
  explicit Hand(std::shared_ptr<HandInput> input) : input_(std::move(input)) {}

  Twist act(const Observation& observation, const MassGrid& /*belief*/) override {
    Twist twist = input_->take();
    // Axis by axis, so that pressing hard does not slow sliding.
    for (int axis = 0; axis < 3; ++axis) {
      if ((observation.reading.blocked & Sides::pushing(axis, observation.force[axis])) == 0) continue;
      twist.linear = yieldTo(Vec3::Unit(axis) * observation.force[axis], kHardestPush, twist.linear);
    }
    const Eigen::AngleAxisd turned(observation.sample.orientation);
    if (turned.angle() > kWidestTurn)
      twist.angular -= turned.axis() * std::max(0.0, twist.angular.dot(turned.axis()));
    return twist;
  }

 private:
  std::shared_ptr<HandInput> input_;
};

}  // namespace

void HandInput::setVelocity(const Twist& velocity) {
  const std::scoped_lock lock(mutex_);
  held_ = velocity;
  changed_.notify_all();
}

void HandInput::moveBy(const Vec3& displacement) {
  const std::scoped_lock lock(mutex_);
  owed_.linear += displacement;
  changed_.notify_all();
}

void HandInput::turnBy(const Vec3& rotation) {
  const std::scoped_lock lock(mutex_);
  owed_.angular += rotation;
  changed_.notify_all();
}

bool HandInput::waitForMotion(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  return changed_.wait(lock, stop, [this] {
    return !(held_.linear.isZero() && held_.angular.isZero() && owed_.linear.isZero() &&
             owed_.angular.isZero());
  });
}

Twist HandInput::take() {
  const std::scoped_lock lock(mutex_);
  return {atMost(held_.linear + pay(owed_.linear, kFastestHand), kFastestHand),
          atMost(held_.angular + pay(owed_.angular, kFastestTurn), kFastestTurn)};
}

std::unique_ptr<Agent> makeHand(std::shared_ptr<HandInput> input) {
  return std::make_unique<Hand>(std::move(input));
}

}  // namespace blindplug
