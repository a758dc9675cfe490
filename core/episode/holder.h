#pragma once

#include <optional>

#include "core/control/agent.h"

namespace blindplug {

/// For the recorder, the referee and the display alone. While tracking is lost it is the last seen.
struct Truth {
  Vec3 position = Vec3::Zero();
  bool touching_socket = false;
};

/// One period of an episode, as it is recorded.
struct Frame {
  Sample sample;
  Truth truth;
};

/// The frame that follows `before` when the holder is not tracked.
inline Frame whileUnseen(const Frame& before) {
  return {{Vec3::Zero(), before.sample.orientation, {}, Gap::Pose}, {before.truth.position, false}};
}

/// Whatever holds the plug: the simulation, the real holder, or a recording.
class Holder {
 public:
  virtual ~Holder() = default;

  /// Follows `command` for one sample period. Gives nothing once it has no more.
  virtual std::optional<Frame> step(const Twist& command) = 0;
};

}  // namespace blindplug
