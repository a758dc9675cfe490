#include "sim/emulator/emulated_holder.h"

#include "sim/emulator/hand/scripted_hand.h"

namespace blindplug {
namespace {

// Standard deviations of each message.
constexpr double kPositionJitter = 5e-5;     // [m]
constexpr double kOrientationJitter = 3e-4;  // [rad]
constexpr double kForceJitter = 0.03;        // [N]
constexpr double kTorqueJitter = 0.001;      // [N m]

Rotation anyRotation(Random& random) {
  return Rotation(random.normal(), random.normal(), random.normal(), random.normal()).normalized();
}

Calibration drawFrames(Random& random) {
  constexpr double kOutOfTrue = 0.01;  // of the wall [rad]
  const Pose X_PB{Vec3(random.uniform(0.12, 0.22), 0, 0.03) + 0.015 * random.normal3(), anyRotation(random)};
  const Pose X_PF{{random.uniform(0.05, 0.09), 0, 0}, anyRotation(random)};
  Calibration hidden;
  hidden.emulated = true;
  hidden.plug_in_body = X_PB.inverse();
  hidden.sensor = {hidden.plug_in_body * X_PF,
                   random.uniform() < 0.25,
                   {5 * random.normal3(), 0.2 * random.normal3()},
                   random.uniform(0.6, 4),
                   X_PF.inverse() * (Vec3(0.03, 0, 0) + 0.005 * random.normal3())};
  hidden.wall_in_room = {{random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(0.8, 1.3)},
                         turnBy({0, 0, random.uniform(-3, 3)}) * turnBy(kOutOfTrue * random.normal3())};
  return hidden;
}

}  // namespace

struct EmulatedHolder::State {
  /// The hand's state in R, so that it outlasts a change of socket.
  struct Moment {
    Pose plug;
    Wrench wrench;
  };

  State(const Scene& scene, Seed seed)
      : random(seed, Stream::Emulator), hidden(drawFrames(random)), hand(scene, seed) {}

  /// The moments that begin and end the sample period in which `time` lies, and how far into it that is.
  std::tuple<Moment, Moment, double> around(double time) {
    constexpr std::size_t kKept = 2UL * kSampleRate;
    const double periods = std::max(0.0, time) * kSampleRate;
    const auto begin = static_cast<std::int64_t>(periods);
    while (first + std::ssize(moments) < begin + 2) {
      const auto& [plug, wrench] = hand.step();
      const Pose X_RS = hidden.socketInRoom(hand.scene());
      moments.push_back({X_RS * plug, {X_RS.orientation * wrench.force, X_RS.orientation * wrench.torque}});
      if (moments.size() <= kKept) continue;
      moments.pop_front();
      ++first;
    }
    const std::int64_t at = std::max<std::int64_t>(0, begin - first);
    return {moments[at], moments[at + 1], periods - std::floor(periods)};
  }

  Random random;
  Calibration hidden;
  ScriptedHand hand;
  std::deque<Moment> moments;
  std::int64_t first = 0;  ///< the number of the oldest moment
};

EmulatedHolder::EmulatedHolder(const Scene& scene, Seed seed)
    : state_(std::make_unique<State>(scene, seed)) {}

EmulatedHolder::~EmulatedHolder() = default;

Pose EmulatedHolder::bodyAt(double time) {
  const auto [before, after, fraction] = state_->around(time);
  const Pose jitter{kPositionJitter * state_->random.normal3(),
                    turnBy(kOrientationJitter * state_->random.normal3())};
  return between(before.plug, after.plug, fraction) * hidden().plug_in_body.inverse() * jitter;
}

// The statics are written out in R, apart from SensorMount's, so that a calibration checks one against the
// other.
Wrench EmulatedHolder::wrenchAt(double time) {
  const auto [before, after, fraction] = state_->around(time);
  const SensorMount& sensor = hidden().sensor;
  const Pose plug = between(before.plug, after.plug, fraction);
  const Pose X_RF = plug * hidden().plug_in_body.inverse() * sensor.in_body;
  const Wrench& contact = after.wrench;
  const Vec3 weight(0, 0, -sensor.weight);
  const Vec3 torque = contact.torque + (plug.position - X_RF.position).cross(contact.force) +
                      (X_RF.orientation * sensor.center_of_mass).cross(weight);
  const auto read = [&](const Vec3& in_room, const Vec3& bias, double jitter) -> Vec3 {
    return X_RF.orientation.conjugate() * in_room * (sensor.reversed ? -1 : 1) + bias +
           jitter * state_->random.normal3();
  };
  return {read(contact.force + weight, sensor.bias.force, kForceJitter),
          read(torque, sensor.bias.torque, kTorqueJitter)};
}

void EmulatedHolder::perform(Act act) {
  state_->hand.perform(act);
}

std::optional<Act> EmulatedHolder::doing() const {
  return state_->hand.doing();
}

void EmulatedHolder::setScene(const Scene& scene) {
  state_->hand.setScene(scene);
}

const Calibration& EmulatedHolder::hidden() const {
  return state_->hidden;
}

}  // namespace blindplug
