#pragma once

#include <optional>
#include <vector>

#include "core/belief/tracker.h"

namespace blindplug {

/// The velocity asked of the holder, in S's axes [m/s, rad/s]. Turning is about the pin tips.
struct Twist {
  Vec3 linear = Vec3::Zero();
  Vec3 angular = Vec3::Zero();
};

/// The corners of a way ahead, in order, each relative to where the plug is now, in S's axes [m].
using Plan = std::vector<Vec3>;

/// Whoever moves the plug: a person, a synthetic teacher or a policy. It is asked once per sample.
class Agent {
 public:
  virtual ~Agent() = default;
  virtual Twist act(const Observation& observation, const MassGrid& belief) = 0;
  /// For the display. Most agents have none.
  virtual Plan plan() const { return {}; }
  /// For the display: the unit vector that its policy last chose, if it has a policy.
  virtual std::optional<Vec3> direction() const { return std::nullopt; }
};

}  // namespace blindplug
