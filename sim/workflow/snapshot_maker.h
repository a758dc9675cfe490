#pragma once

#include <deque>

#include "sim/workflow/snapshot.h"

namespace blindplug {

Snapshot::Moment momentOf(double time, const Observation& now);
/// `reckoned` holds the measured path's last places, from any origin.
Snapshot::Touch touchOf(const Observation& now, const std::deque<Vec3>& reckoned);
Snapshot::Belief beliefOf(const Tracker& tracker);

/// Remembers what snapshots show of an episode's past, and leaves out of each what the sight does not allow.
class SnapshotMaker {
 public:
  /// The episode must outlive this.
  explicit SnapshotMaker(const Episode& episode);

  /// Call after each step.
  void note();

  Snapshot make(Sight sight) const;

 private:
  const Episode& episode_;
  Trail trail_;
  std::deque<Vec3> reckoned_{Vec3::Zero()};  ///< the measured path's last places
  std::deque<Snapshot::Moment> history_;
};

}  // namespace blindplug
