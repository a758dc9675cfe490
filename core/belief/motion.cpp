#include "core/belief/motion.h"

#include <utility>

namespace blindplug {

Motion MotionModel::next(const Vec3& measured, bool pressing) {
  constexpr double kFadingLength = 0.005;  // [m]
  constexpr double kLeastStep = 0.0005;    // [m]
  Motion motion{measured, Vec3::Constant(variance_per_metre_ * measured.norm())};
  const bool sliding = std::exchange(was_pressing_, pressing) && pressing;
  const double earlier = set_aside_ * std::exp(-sideways(measured).norm() / kFadingLength);
  set_aside_ = earlier + measured.x();

  // Drift alone leaves a variance of ½ · variance_per_metre · kFadingLength set aside.
  const double three_sigma = 3 * std::sqrt(variance_per_metre_ * kFadingLength / 2);
  if (sliding && std::abs(set_aside_) < std::max(three_sigma, kLeastStep)) {
    motion.displacement.x() = 0;
    motion.variance.x() = 0;
  } else {
    motion.displacement.x() = std::exchange(set_aside_, 0);
    motion.variance.x() += earlier * earlier;
  }
  return motion;
}

}  // namespace blindplug
