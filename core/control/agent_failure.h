#pragma once

#include <stdexcept>
#include <string>

namespace blindplug {

/// Thrown by an agent that cannot go on, as a user's program may be. It ends one episode, and nothing else.
class AgentFailure : public std::runtime_error {
 public:
  enum class Cause { NotStarted, Ended, Stalled, Flooded, Nonsense };

  /// `message` is for the user.
  AgentFailure(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace blindplug
