#include "sim/workflow/snapshot_maker.h"

namespace blindplug {

Snapshot::Moment momentOf(double time, const Observation& now) {
  return {static_cast<float>(time), static_cast<float>(now.force.norm()), now.reading,
          static_cast<float>(now.features.entropy), now.sample.gap};
}

Snapshot::Touch touchOf(const Observation& now, const std::deque<Vec3>& reckoned) {
  Snapshot::Touch touch{now.reading, now.force, now.sample.orientation.normalized(), {}, now.sample.gap};
  for (const Vec3& place : reckoned) touch.recent_motion.emplace_back(place - reckoned.back());
  return touch;
}

Snapshot::Belief beliefOf(const Tracker& tracker) {
  const Observation& now = tracker.observation();
  return {tracker.belief(), now.features, now.contradictions, now.widenings};
}

SnapshotMaker::SnapshotMaker(const Episode& episode) : episode_(episode) {
  trail_.extend(episode.frame().truth.position);
}

void SnapshotMaker::note() {
  const Observation& now = episode_.tracker().observation();
  trail_.extend(episode_.frame().truth.position);
  reckoned_.emplace_back(reckoned_.back() + now.sample.displacement);
  history_.push_back(momentOf(episode_.outcome().duration, now));
  if (std::ssize(reckoned_) > Snapshot::kRecentSamples) reckoned_.pop_front();
  if (std::ssize(history_) > Snapshot::kHistorySamples) history_.pop_front();
}

Snapshot SnapshotMaker::make(Sight sight) const {
  Snapshot snapshot;
  snapshot.time = episode_.outcome().duration;
  if (const auto& failure = episode_.failure()) snapshot.error = failure->what();
  snapshot.touch = touchOf(episode_.tracker().observation(), reckoned_);
  snapshot.history.assign(history_.begin(), history_.end());
  if (sight == Sight::Blindfold) {
    for (Snapshot::Moment& moment : snapshot.history) moment.entropy.reset();
    return snapshot;
  }
  snapshot.belief = beliefOf(episode_.tracker());
  if (sight == Sight::OpenEyes)
    snapshot.reality = {episode_.frame().truth.position, trail_, episode_.outcome()};
  return snapshot;
}

}  // namespace blindplug
