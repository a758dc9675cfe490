#include "sim/emulator/hand/hand_motions.h"

#include "core/control/compliance.h"
#include "core/teachers/synthetic_teacher.h"
#include "sim/bullet_holder.h"

namespace blindplug {
namespace {

Grip gripOf(const Frame& frame) {
  return {{frame.truth.position, frame.sample.orientation.normalized()}, frame.sample.wrench};
}

/// Towards the aim, but along its `press` by force.
Twist steer(const Grip& grip, const Waypoint& aim) {
  constexpr double kGain = 6;   // [1/s]
  constexpr double kPress = 5;  // [N]
  const Vec3 approach = kGain * (aim.pose.position - grip.plug.position);
  const double inwards = kAdmittance * (kPress + grip.wrench.force.dot(aim.press));
  const Eigen::AngleAxisd turn(aim.pose.orientation * grip.plug.orientation.conjugate());
  return {approach + aim.press * (inwards - approach.dot(aim.press)), kGain * turn.angle() * turn.axis()};
}

}  // namespace

HandMotion holding(const Grip& grip, double seconds) {
  return [grip, seconds]() mutable {
    return (seconds -= kSamplePeriod) > 0 ? std::optional(grip) : std::nullopt;
  };
}

HandMotion carrying(const Pose& from, const Vec3& to, const Scene& scene) {
  constexpr double kSpeed = 0.8;  // [m/s]
  const double clear = scene.socketBox().max().x() + 0.1;
  const auto drawn_back = [&](const Vec3& p) { return Vec3(std::max(p.x(), clear), p.y(), p.z()); };
  Route route{{from}};
  for (const Pose& next :
       {Pose{drawn_back(from.position), from.orientation}, Pose{drawn_back(to)}, Pose{to}}) {
    const Pose& last = route.back().pose;
    route.push_back({next, 0.2 + (next.position - last.position).norm() / kSpeed +
                               next.orientation.angularDistance(last.orientation) / 3});
  }
  return [route, time = 0.0]() mutable -> std::optional<Grip> {
    if (time >= durationOf(route)) return std::nullopt;
    return Grip{pointAt(route, time += kSamplePeriod).pose, {}};
  };
}

HandMotion following(const Route& route, const Scene& scene, Seed seed) {
  const std::shared_ptr<Holder> holder = makeBulletHolder({scene, {route.front().pose.position, {}}, seed});
  return [=, grip = Grip{route.front().pose, {}}, time = 0.0]() mutable -> std::optional<Grip> {
    time = std::fmod(time + kSamplePeriod, durationOf(route));
    return grip = gripOf(holder->step(steer(grip, pointAt(route, time))).value());
  };
}

HandMotion searching(const Trial& trial, const TeacherStyle& teacher) {
  constexpr double kPushingHome = 0.02;  // [m/s]
  const auto episode = std::make_shared<Episode>(
      simulate(trial, std::make_unique<SyntheticTeacher>(teacher, trial.scene, trial.seed)));
  return [episode, home = trial.scene.seated().x(), grip = Grip()]() mutable -> std::optional<Grip> {
    if (episode->step()) return grip = gripOf(episode->frame());
    if (!episode->outcome().connected || grip.plug.position.x() <= home) return std::nullopt;
    grip.plug.position.x() -= kPushingHome * kSamplePeriod;
    return grip;
  };
}

}  // namespace blindplug
