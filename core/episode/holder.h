#pragma once

#include <optional>

#include "core/control/agent.h"

namespace blindplug {

/// For the recorder, the referee and the display alone.
struct Truth {
  Vec3 position = Vec3::Zero();
  bool touching_socket = false;
};

/// One period of an episode, as it is recorded.
struct Frame {
  Sample sample;
  Truth truth;
};

/// Whatever holds the plug: the simulation, or a recording.
class Holder {
 public:
  virtual ~Holder() = default;

  /// Follows `command` for one sample period. Gives nothing once it has no more.
  virtual std::optional<Frame> step(const Twist& command) = 0;
};

}  // namespace blindplug
