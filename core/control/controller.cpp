#include "core/control/controller.h"

#include <numbers>

#include "core/control/compliance.h"

namespace blindplug {
namespace {

constexpr double kFullTurnForce = 5;  // [N]
constexpr double kClimbingForce = 6;  // the most that is put on an edge while climbing it [N]
constexpr double kLeaningForce = 2;   // and on anything else that is not pressed against [N]

}  // namespace

Vec3 turnOverEdge(const Vec3& direction, const Vec3& edge_force) {
  const Vec3 angle = (edge_force / kFullTurnForce).cwiseMax(-1).cwiseMin(1) * std::numbers::pi / 2;
  return Eigen::AngleAxisd(-angle.z(), Vec3::UnitY()) *
         (Eigen::AngleAxisd(angle.y(), Vec3::UnitZ()) * direction);
}

Controller::Controller(const Scene& scene, const ControlSettings& settings)
    : settings_(settings),
      goal_(scene.goal()),
      friction_(scene.friction),
      hole_radius_(scene.socket.hole_radius),
      wall_(scene.wallBox()),
      behind_wall_(scene.wallBox().min().x() - scene.plug.holder_length) {}

Vec3 Controller::velocity(const Vec3& direction, const Observation& observation) {
  const Vec3& force = observation.force;
  const ContactReading& reading = observation.reading;
  const double pace = speed(observation.belief);
  if (const std::optional<Vec3> escape = wayRoundBack(observation))
    return yieldTo(Vec3::UnitX() * force.x(), kLeaningForce, pace * *escape);

  const double beyond_friction = sideways(force).norm() - friction_ * std::max(0.0, force.x());
  const Vec3 edge_force =
      sideways(force).normalized() * (reading.touching ? std::max(0.0, beyond_friction) : 0);
  const bool barred = reading.atEdge() && direction.dot(edge_force) < 0;
  barred_for_ = barred ? barred_for_ + kSamplePeriod : 0;
  const bool climbing = barred && shouldClimb(edge_force, observation);

  const bool following = followsFace(direction, climbing, observation);

  // On a face the direction only steers. One that points almost straight in steers gently.
  constexpr double kFullSteering = 0.3;
  const Vec3 steering = sideways(direction) / std::max(kFullSteering, sideways(direction).norm());
  if (climbing) return yieldTo(edge_force, kClimbingForce, pace * turnOverEdge(steering, edge_force));
  if (!following)
    return reading.touching ? yieldTo(force, kLeaningForce, pace * direction) : Vec3(pace * direction);
  // A hand that presses harder also leans harder, and closes in on the face no faster.
  const double firmness = settings_.press_force / ControlSettings().press_force;
  const double outwards = kAdmittance / firmness * (force.x() - settings_.press_force);
  return yieldTo(edge_force, kLeaningForce * firmness, pace * steering) + outwards * Vec3::UnitX();
}

/// Once the wall has been met, x stays under force control wherever the plug is believed to be over it. Off
/// its edge that lasts a moment longer, so that a plug which turns back at once is still level with the wall.
bool Controller::followsFace(const Vec3& direction, bool climbing, const Observation& observation) {
  constexpr double kSeekTime = 0.5;  // [s]
  constexpr double kLeaving = 0.5;   // the x of a direction that means to leave
  const ContactReading& reading = observation.reading;
  const Vec3& guess = observation.features.most_likely;
  const bool on_wall = reading.pressing() || climbing;
  met_wall_ = met_wall_ || on_wall;
  const bool over_wall = met_wall_ && guess.x() > wall_.max().x() && faceOf(wall_).contains(guess.tail<2>());
  const bool entering = reading.touching && guess.x() < 0 && sideways(guess).norm() < hole_radius_;
  if (!reading.touching && direction.x() > kLeaving) following_for_ = 0;
  following_for_ = on_wall || over_wall || entering ? kSeekTime : following_for_ - kSamplePeriod;
  return following_for_ > 0;
}

/// Backing into the wall from behind, no turn of the direction leads out. The plug keeps to one way along the
/// wall until it is past the edge.
std::optional<Vec3> Controller::wayRoundBack(const Observation& observation) {
  constexpr double kClearingTime = 0.2;  // [s]
  const Vec3& guess = observation.features.most_likely;
  const bool behind = (observation.reading.blocked & Sides::kBehind) != 0 && !observation.reading.atEdge() &&
                      guess.x() < behind_wall_;
  if (behind && rounding_for_ <= 0) rounding_side_ = std::copysign(1, guess.y());
  rounding_for_ = behind ? kClearingTime : rounding_for_ - kSamplePeriod;
  if (rounding_for_ <= 0) return std::nullopt;
  return Vec3(1, 2 * rounding_side_, 0).normalized();
}

/// The believed distance is the root mean square over the belief, so a plug that is lost does not crawl. The
/// depth of the holes is not counted.
double Controller::speed(const Moments& belief) const {
  const Vec3 away(std::max(0.0, belief.mean.x()), belief.mean.y(), belief.mean.z());
  const double distance = std::sqrt(away.squaredNorm() + belief.covariance.trace());
  return std::clamp(settings_.speed_per_metre * distance, settings_.slowest, settings_.fastest);
}

/// An edge is climbed when the goal is believed to lie beyond it. The inside of the ring, the recess and the
/// holes push the plug towards the goal, so it stays in them, unless that leaves it pushing in vain.
bool Controller::shouldClimb(const Vec3& edge_force, const Observation& observation) const {
  constexpr double kPatience = 2;  // [s]
  const Vec3 to_goal = goal_ - observation.features.most_likely;
  const bool beyond = sideways(to_goal).norm() > hole_radius_ && to_goal.dot(edge_force) < 0;
  return beyond || barred_for_ > kPatience;
}

}  // namespace blindplug
