#pragma once

#include <deque>

#include "core/belief/tracker.h"
#include "core/planning/terrain.h"

namespace blindplug {

/// The way that the plug has come, by its own reckoning.
///
/// The filter keeps a whole cell if any point in it fits, and over the wall a cell may be as wide as the
/// socket. A single hypothesis can be held to this way exactly.
class Track {
 public:
  /// Call once per sample.
  void note(const Observation& observation);

  /// Whether a plug that is now at `p` would have felt something that this one did not, or the reverse.
  bool rulesOut(const Terrain& terrain, const Vec3& p) const;

  /// True once in each four seconds that it spends within a few millimetres of one place. That is twice as
  /// long as the controller pushes at an edge before it climbs.
  bool justStuck() const { return resting_ > 0 && resting_ % (4 * kSampleRate) == 0; }

 private:
  Vec3 here_ = Vec3::Zero();
  std::deque<Vec3> places_;  ///< the latest, oldest first
  std::size_t sliding_ = 0;  ///< how many of the last were felt pressing on one face
  bool pressing_ = false;
  Vec3 resting_at_ = Vec3::Zero();
  int resting_ = 0;  ///< samples
};

}  // namespace blindplug
