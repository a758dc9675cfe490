#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

#include "core/control/agent.h"

namespace blindplug {

/// What a person asks of the holder. The window writes it and the episode reads it, each on its own thread.
class HandInput {
 public:
  /// Holds until it is set again, as a key does.
  void setVelocity(const Twist& velocity);
  /// Asks for a move by so much, in S's axes [m], as a mouse does.
  void moveBy(const Vec3& displacement);
  /// Asks for a turn by this rotation vector, in S's axes [rad].
  void turnBy(const Vec3& rotation);

  /// Blocks until some motion is being asked for. Returns false if it is stopped first.
  bool waitForMotion(const std::stop_token& stop);
  /// The velocity for the next sample period, no faster than a hand.
  Twist take();

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  Twist held_;
  Twist owed_;  ///< [m, rad]
};

/// A person's hand: it follows the input, gives way rather than push with more than 8 N,
/// and turns at most 30°.
std::unique_ptr<Agent> makeHand(std::shared_ptr<HandInput> input);

}  // namespace blindplug
