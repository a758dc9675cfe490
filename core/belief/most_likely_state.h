#pragma once

#include "core/base/random.h"
#include "core/belief/mass_grid.h"
#include "core/scene/scene.h"

namespace blindplug {

/// One guess at the plug's position. A flat belief has no single maximum, so the guess is sticky: it moves
/// with the plug, and stays while its cell has at least 0.8 of the peak.
///
/// A guess that fails is first mended: moved to the depth that is felt, or back along the way it came ("not
/// there yet"). Only then is it drawn again from the belief. Drawing every time would send whoever follows
/// the guess to and fro for metres.
class MostLikelyState {
 public:
  MostLikelyState(const Scene& scene, Vec3 first_guess, Seed seed);

  /// `belief` has already taken in `displacement`.
  const Vec3& update(const Vec3& displacement, bool pressing, const MassGrid& belief);

 private:
  bool plausible(const Vec3& p, const MassGrid& belief) const;
  std::optional<Vec3> plausibleAtAnyDepthNear(const Vec3& p, const MassGrid& belief) const;
  Vec3 draw(const MassGrid& belief);

  double mouth_level_;
  double hole_radius_;
  Vec3 position_;
  Vec3 heading_ = Vec3::Zero();  ///< a running average of the displacement
  bool pressing_ = false;
  float least_mass_ = 0;
  Random random_;
};

}  // namespace blindplug
