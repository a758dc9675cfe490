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

 private:
  Vec3 here_ = Vec3::Zero();
  std::deque<Vec3> places_;  ///< the latest, oldest first
  std::size_t sliding_ = 0;  ///< how many of the last were felt pressing on one face
  bool pressing_ = false;
};

}  // namespace blindplug
