#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "core/control/agent_failure.h"

namespace blindplug {

/// How one policy's episodes were cut short, so that each cause is told once. Any thread may use it.
class FailureTally {
 public:
  /// The first so many episodes must all be added before any other begins. Then what is skipped does not
  /// depend on the order in which threads finish.
  static constexpr int kOpeningEpisodes = 3;

  /// Notes an episode that was run. They count from 1.
  void add(int episode, const std::optional<AgentFailure>& failure);

  /// Whether the next episode is worth running; if not, it is noted as skipped. Each stall costs a whole
  /// time-out, so a policy is given up if all its opening episodes stalled.
  bool admitsAnother();

  /// One for each cause, in the words of its first episode.
  std::vector<std::string> messages(const std::string& policy) const;

 private:
  struct Entry {
    int count = 0;
    int first_episode = 0;
    std::string message;
  };

  mutable std::mutex mutex_;
  std::map<AgentFailure::Cause, Entry> entries_;
  int run_ = 0;
  int skipped_ = 0;
  int opening_stalls_ = 0;
};

}  // namespace blindplug
