#include "core/teachers/synthetic_teacher.h"

namespace blindplug {
namespace {

ControlSettings handOf(const TeacherStyle& style) {
  return {style.pressure, style.speed / 6, style.speed, style.speed / 0.15};
}

/// Those who look for the top edge reach high; the others reach for the socket.
Vec3 aimOf(Strategy strategy, double wall_x, Random& random) {
  const double height = strategy == Strategy::TopEdge ? 0.08 : 0;
  return {wall_x, 0.04 * random.normal(), height + 0.02 * random.normal()};
}

}  // namespace

SyntheticTeacher::SyntheticTeacher(const TeacherStyle& style, const Scene& scene, Seed seed)
    : style_(style),
      wall_(scene.wallBox()),
      socket_(scene.socket.face()),
      random_(seed, Stream::Agent),
      controller_(scene, handOf(style)),
      wrist_(scene.socket, seed),
      exploration_(style.strategy, random_.uniform() < 0.5 ? 1 : -1),
      aim_(aimOf(style.strategy, wall_.max().x(), random_)) {}

Twist SyntheticTeacher::act(const Observation& observation, const MassGrid& /*belief*/) {
  until_next_thought_ -= kSamplePeriod;
  if (until_next_thought_ <= 0) {
    heading_ = think(observation);
    until_next_thought_ = style_.reaction * random_.uniform(0.5, 1.5);
  }
  constexpr double kTremorTime = 0.3;  // [s]
  constexpr double kMisjudgingTime = 2;
  tremor_ = wander(tremor_, style_.tremor, kSamplePeriod / kTremorTime, random_);
  misjudgement_ = wander(misjudgement_, style_.misjudgement, kSamplePeriod / kMisjudgingTime, random_);

  Observation felt = observation;
  if (stage_ == Stage::LiningUp) {  // the controller would otherwise keep pressing on the wall
    controller_.letGo();
    felt.reading = {};
  }
  return {controller_.velocity((heading_ + tremor_).normalized(), felt), wrist_.turn(observation)};
}

Vec3 SyntheticTeacher::think(const Observation& observation) {
  const Vec3& guess = observation.features.most_likely;
  const Vec3& mean = observation.belief.mean;
  const bool past_wall = guess.x() < wall_.max().x() - 0.004 && !socket_.contains(guess.tail<2>());
  if (stage_ == Stage::Reaching) {
    const bool missed = past_wall && mean.x() < wall_.max().x() - 0.03;
    if (!observation.reading.touching && !missed) {
      Vec3 ahead = aim_ - mean;
      ahead.x() = std::min(ahead.x(), -0.15);
      return mean.x() > aim_.x() + 0.05 ? ahead.normalized() : Vec3(-Vec3::UnitX());
    }
    stage_ = Stage::Exploring;
  }
  if (stage_ == Stage::LiningUp) return lineUp(guess);
  if (past_wall) return feelForWall(guess);
  if (stage_ == Stage::Exploring && !observation.reading.touching && guess.x() > wall_.max().x() + 0.03)
    return home(observation);
  if (stage_ == Stage::Exploring) {
    if (const auto along = exploration_.heading(observation.belief)) {
      return observation.reading.touching ? *along : (*along - Vec3::UnitX() / 2).normalized();
    }
    stage_ =
        style_.strategy == Strategy::LetsGo && sideways(guess).norm() > 0.1 ? Stage::LiningUp : Stage::Homing;
  }
  return home(observation);
}

/// Having gone past the wall: sideways to its edge, drawing back until the holder is level with it.
Vec3 SyntheticTeacher::feelForWall(const Vec3& guess) const {
  constexpr double kLevel = 0.15;  // the depth at which the holder is sure to meet the edge [m]
  const double outwards = std::copysign(1, guess.y() - wall_.center().y());
  const double too_deep = std::max(0.0, wall_.max().x() - kLevel - guess.x());
  const bool beside = guess.y() < wall_.min().y() || guess.y() > wall_.max().y();
  if (beside)
    return Vec3(std::min(1.0, 8 * too_deep), -outwards, -std::clamp(2 * guess.z(), -0.5, 0.5)).normalized();
  if (guess.z() > wall_.max().z()) return Vec3(std::min(1.0, 8 * too_deep), 0, -1).normalized();
  if (guess.z() < wall_.min().z()) return Vec3(1, 0, 1).normalized();
  return too_deep > 0 ? Vec3(1, outwards, 0).normalized() : Vec3(0, -outwards, 0);
}

/// Off the wall and across, to a point in front of the socket.
Vec3 SyntheticTeacher::lineUp(const Vec3& guess) {
  constexpr double kStandOff = 0.06;
  if (sideways(guess).norm() < 0.02) stage_ = Stage::Homing;
  return Vec3(4 * (kStandOff - guess.x()), -guess.y(), -guess.z()).normalized();
}

Vec3 SyntheticTeacher::home(const Observation& observation) const {
  const Vec3& guess = observation.features.most_likely;
  const Vec3 across = -sideways(guess + misjudgement_);
  if (observation.reading.touching) return across.normalized();
  return (across - Vec3::UnitX() * std::max(across.norm() / 2, guess.x() + 0.005)).normalized();
}

}  // namespace blindplug
