#include "core/planning/track.h"

namespace blindplug {

void Track::note(const Observation& observation) {
  constexpr double kSpacing = 0.015;    // far less than the depth of any solid with the plug's length [m]
  constexpr std::size_t kPlaces = 100;  // older ones have drifted too far
  here_ += observation.sample.displacement;
  if (places_.empty() || (here_ - places_.back()).norm() > kSpacing) {
    places_.push_back(here_);
    if (places_.size() > kPlaces) places_.pop_front();
    ++sliding_;
  }
  pressing_ = observation.reading.pressing();
  if (!pressing_ || observation.reading.atEdge()) sliding_ = 0;
}

bool Track::rulesOut(const Terrain& terrain, const Vec3& p) const {
  constexpr double kLeastSlack = 0.004;                                    // [m]
  const double slack = std::max(kLeastSlack, 0.8 * terrain.wall().drift);  // that of 0.64 m
  const bool on_wall = terrain.groundAt(p) == Terrain::kWall;
  const Rect& socket = terrain.wall().target;
  // The body or the holder can rest on the wall's very edge, but far more rarely than the filter allows.
  if (pressing_ && p.x() < terrain.wall_block.max().x() - slack && !socket.contains(p.tail<2>())) return true;

  const Box solid = widened(terrain.wall_block, -slack);
  const Rect rim = widened(terrain.grounds[on_wall ? Terrain::kWall : Terrain::kSocket].rim, slack);
  const Rect obstacle = on_wall ? widened(socket, -slack / 2) : Rect();
  std::size_t age = places_.size();
  return std::ranges::any_of(places_, [&](const Vec3& place) {
    const Vec3 then = p + place - here_;
    const bool slid = age-- <= sliding_;
    return solid.contains(then) ||
           (slid && (!rim.contains(then.tail<2>()) || obstacle.contains(then.tail<2>())));
  });
}

}  // namespace blindplug
