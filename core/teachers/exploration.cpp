#include "core/teachers/exploration.h"

namespace blindplug {

std::optional<Vec3> Exploration::heading(const Moments& belief) {
  // The spreads at which a teacher feels sure of each axis [m].
  const bool knows_y = std::sqrt(belief.covariance(1, 1)) < 0.04;
  const bool knows_z = std::sqrt(belief.covariance(2, 2)) < 0.02;
  const bool at_socket = knows_y && sideways(belief.mean).norm() < 0.08;
  if (done_ || at_socket) {
    done_ = true;
    return std::nullopt;
  }

  Vec3 to_side(0, side_, 0);
  Vec3 to_top(0, 0, 1);
  switch (strategy_) {
    case Strategy::Straight:
      break;
    case Strategy::SideEdge:
      if (!knows_y) return to_side;
      break;
    case Strategy::TopEdge:
      if (!knows_z) return to_top;
      break;
    case Strategy::BothEdges:
    case Strategy::LetsGo:
      if (!knows_y) return to_side;
      if (!knows_z) return Vec3(0, -std::copysign(0.4, belief.mean.y()), 1).normalized();
      break;
    case Strategy::Zigzag:
      if (!knows_y) return zigzag(belief.mean);
      break;
    case Strategy::Spiral:
      if (!knows_y && !knows_z) return spiral(belief.mean);
      break;
  }
  done_ = true;
  return std::nullopt;
}

Vec3 Exploration::zigzag(const Vec3& mean) {
  constexpr double kAmplitude = 0.05;
  if (rising_ * mean.z() > kAmplitude) rising_ = -rising_;
  return Vec3(0, side_, 1.2 * rising_).normalized();
}

/// Outwards, in turns twice as wide as they are high.
Vec3 Exploration::spiral(const Vec3& mean) const {
  constexpr double kOpening = 0.2;  // outward motion for each unit round
  const Vec2 outwards = Vec2(mean.y() / 2, mean.z() + 1e-3).normalized();
  const Vec2 along = side_ * Vec2(outwards.y(), -outwards.x()) + kOpening * outwards;
  return Vec3(0, 2 * along.x(), along.y()).normalized();
}

}  // namespace blindplug
