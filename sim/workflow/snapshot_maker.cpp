#include "sim/workflow/snapshot_maker.h"

namespace blindplug {

SnapshotMaker::SnapshotMaker(const Episode& episode) : episode_(episode) {
  trail_.extend(episode.frame().truth.position);
}

void SnapshotMaker::note() {
  constexpr int kRecentSamples = 2 * kSampleRate;
  const Observation& now = episode_.tracker().observation();
  trail_.extend(episode_.frame().truth.position);
  reckoned_.emplace_back(reckoned_.back() + now.sample.displacement);
  history_.push_back({static_cast<float>(episode_.outcome().duration), static_cast<float>(now.force.norm()),
                      now.reading, static_cast<float>(now.features.entropy), now.sample.gap});
  if (std::ssize(reckoned_) > kRecentSamples) reckoned_.pop_front();
  if (std::ssize(history_) > Snapshot::kHistorySamples) history_.pop_front();
}

Snapshot SnapshotMaker::make(Sight sight) const {
  const Observation& now = episode_.tracker().observation();
  Snapshot snapshot;
  snapshot.time = episode_.outcome().duration;
  if (const auto& failure = episode_.failure()) snapshot.error = failure->what();
  snapshot.touch = {now.reading, now.force, now.sample.orientation.normalized(), {}, now.sample.gap};
  for (const Vec3& place : reckoned_) snapshot.touch.recent_motion.emplace_back(place - reckoned_.back());
  snapshot.history.assign(history_.begin(), history_.end());
  if (sight == Sight::Blindfold) {
    for (Snapshot::Moment& moment : snapshot.history) moment.entropy.reset();
    return snapshot;
  }
  snapshot.belief = {episode_.tracker().belief(), now.features, now.contradictions, now.widenings};
  if (sight == Sight::OpenEyes)
    snapshot.reality = {episode_.frame().truth.position, trail_, episode_.outcome(), episode_.plan()};
  return snapshot;
}

}  // namespace blindplug
