#pragma once

#include "core/belief/touch_map.h"
#include "core/scene/scene.h"
#include "core/sensing/contact.h"

namespace blindplug {

/// A contact reading, and how the plug was held and moving when it was made.
struct Evidence {
  ContactReading reading;
  Rotation orientation = Rotation::Identity();
  /// Where the plug has been while the force was averaged, relative to where it is now. A contact may lie
  /// anywhere along that way.
  Box recent_path = Box(Vec3::Zero());
};

/// The measurement model: a cell's likelihood is 1 if any point in it could give the reading, else 0.
class Likelihood {
 public:
  /// How far a solid may be from where the scene puts it [m].
  static constexpr double kTolerance = 0.0005;

  explicit Likelihood(Scene scene) : scene_(std::move(scene)) {}

  /// One value for each cell. It is valid until the next call.
  const Eigen::ArrayXf& evaluate(const Grid& grid, const Evidence& evidence);

 private:
  Scene scene_;
  TouchMap map_;
  Eigen::ArrayXf values_;
};

}  // namespace blindplug
