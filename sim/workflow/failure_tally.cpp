#include "sim/workflow/failure_tally.h"

#include <fmt/core.h>

namespace blindplug {

void FailureTally::add(int episode, const std::optional<AgentFailure>& failure) {
  const std::scoped_lock lock(mutex_);
  ++run_;
  if (!failure) return;
  if (run_ <= kOpeningEpisodes && failure->cause() == AgentFailure::Cause::Stalled) ++opening_stalls_;
  Entry& entry = entries_[failure->cause()];
  if (entry.count++ > 0 && entry.first_episode < episode) return;
  entry.first_episode = episode;
  entry.message = failure->what();
}

bool FailureTally::admitsAnother() {
  const std::scoped_lock lock(mutex_);
  const bool hopeless = opening_stalls_ == kOpeningEpisodes;
  skipped_ += hopeless ? 1 : 0;
  return !hopeless;
}

std::vector<std::string> FailureTally::messages(const std::string& policy) const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> messages;
  messages.reserve(entries_.size());
  for (const auto& [cause, entry] : entries_) {
    messages.push_back(fmt::format("{} of {} episodes failed. In episode {}, {}", entry.count,
                                   run_ + skipped_, entry.first_episode, entry.message));
  }
  if (skipped_ > 0) {
    messages.push_back(fmt::format(
        "{} stalled in each of its first {} episodes, so {} more were not run. They count as failed.", policy,
        kOpeningEpisodes, skipped_));
  }
  return messages;
}

}  // namespace blindplug
