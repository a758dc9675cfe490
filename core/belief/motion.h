#pragma once

#include "core/scene/frames.h"

namespace blindplug {

/// One step of the belief.
struct Motion {
  Vec3 displacement = Vec3::Zero();
  Vec3 variance = Vec3::Zero();  ///< of its error, on each axis [m²]
};

/// Turns measured displacements into motions whose variance grows with the distance travelled.
///
/// A plug that slides pressed against a face keeps its depth, so what is measured along x is then drift, and
/// is set aside. Taken as motion, it would rub mass off the thin layer of cells that fit the contact, and the
/// belief would pool wherever that layer is thicker. A change of depth too steep to be drift is let through.
class MotionModel {
 public:
  /// `drift` is the error that is allowed for [m/√m].
  explicit MotionModel(double drift) : variance_per_metre_(drift * drift) {}

  /// `pressing` is from the contact reading at the end of the step.
  Motion next(const Vec3& measured, bool pressing);

 private:
  double variance_per_metre_;
  bool was_pressing_ = false;
  double set_aside_ = 0;  ///< depth, which fades as the plug slides on [m]
};

}  // namespace blindplug
