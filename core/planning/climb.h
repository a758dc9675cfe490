#pragma once

#include "core/belief/tracker.h"

namespace blindplug {

/// The way up the socket's side. There is nothing to plan, since every hypothesis is already against it.
class Climb {
 public:
  /// Call once per sample.
  void note(const Observation& observation) {
    constexpr double kOver = 0.012;   // how far to go on once no edge is felt: a pin may follow the body [m]
    constexpr double kSlack = 0.003;  // [m]
    if (observation.reading.atEdge()) {
      const Vec3& force = observation.force;
      const int axis = std::abs(force.y()) > std::abs(force.z()) ? 1 : 2;
      over_ = -std::copysign(kOver, force[axis]) * Vec3::Unit(axis);
    } else if (over_) {
      *over_ -= sideways(observation.sample.displacement);
      if (over_->norm() < kSlack || over_->norm() > kOver + kSlack) over_.reset();
    }
  }

  /// Over the edge that was just felt, if one was. A plug that does not know where it is along the edge also
  /// slides that way: on a diagonal this costs little, and a corner would tell it.
  std::optional<Vec3> way(const Moments& belief) {
    constexpr double kSure = 0.012;  // [m]
    constexpr double kSlant = 1.5;
    if (!over_) return std::nullopt;
    const int along = std::abs(over_->y()) > std::abs(over_->z()) ? 2 : 1;
    if (belief.covariance(along, along) < kSure * kSure) return over_;
    if (sense_ == 0) sense_ = std::copysign(1, belief.mean[along]);
    return *over_ + Vec3::Unit(along) * sense_ * kSlant * over_->norm();
  }

 private:
  std::optional<Vec3> over_;
  double sense_ = 0;  ///< along the edge, towards the corner that seemed nearer at first
};

}  // namespace blindplug
