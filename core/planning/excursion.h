#pragma once

#include "core/base/random.h"
#include "core/belief/tracker.h"

namespace blindplug {

/// A way out of what no plan foresees: any direction along the wall, for a while.
class Excursion {
 public:
  /// Call once per sample. Gives the direction to keep to, if any.
  std::optional<Vec3> next(const Observation& observation, Random& random) {
    constexpr double kStill = 0.003;  // [m]
    constexpr double kNear = 0.03;    // [m]
    const Moments& belief = observation.belief;
    moved_ += observation.sample.displacement;
    ++resting_;
    if (moved_.norm() > kStill) {
      moved_.setZero();
      resting_ = 0;
    }
    if (sideways(belief.mean).squaredNorm() + belief.covariance.trace() < kNear * kNear) ++fumbling_;

    // Stuck on something that the terrain leaves out. The controller gives up on an edge in half this time.
    if (resting_ > 4 * kSampleRate) begin(kSampleRate / 2, random);
    // The holes are not where the belief is sure they are. Only going far enough to contradict it helps.
    if (fumbling_ > 15 * kSampleRate) {
      fumbling_ = 0;
      begin(3 * kSampleRate, random);
    }
    if (left_ == 0) return std::nullopt;
    --left_;
    return direction_;
  }

 private:
  void begin(int samples, Random& random) {
    resting_ = 0;
    left_ = samples;
    direction_ = sideways(random.normal3()).normalized();
  }

  Vec3 moved_ = Vec3::Zero();
  Vec3 direction_ = Vec3::Zero();
  // In samples.
  int resting_ = 0;
  int fumbling_ = 0;
  int left_ = 0;
};

}  // namespace blindplug
