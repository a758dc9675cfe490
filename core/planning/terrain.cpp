#include "core/planning/terrain.h"

namespace blindplug {
namespace {

/// What the plug covers of a face, round its own position, from its tips back to `length`.
Rect silhouette(const Plug& plug, double length) {
  Rect covered;
  const auto add = [&](const Vec2& center, const Vec2& half) {
    covered.extend(center - half).extend(center + half);
  };
  for (const Vec2& pin : plug.pins) add(pin, Vec2::Constant(plug.pin_radius));
  if (length > plug.pin_length) add(Vec2::Zero(), Vec2(plug.body_width, plug.body_height) / 2);
  if (length > plug.pin_length + plug.body_length) add(Vec2::Zero(), Vec2::Constant(plug.holder_radius));
  return covered;
}

Rect grownBy(const Rect& face, const Rect& part) {
  return {face.min() - part.max(), face.max() - part.min()};
}

/// `solid`, grown by the plug's first `length`.
Box blockOf(const Box& solid, const Plug& plug, double length) {
  const Rect face = grownBy(faceOf(solid), silhouette(plug, length));
  return {Vec3(solid.min().x() - length, face.min().x(), face.min().y()),
          Vec3(solid.max().x(), face.max().x(), face.max().y())};
}

/// Where the plug can be with all its pins within `half` of the socket's centre.
Rect playWithin(const Vec2& half, const Plug& plug) {
  const Rect pins = silhouette(plug, 0);
  return {-half - pins.min(), half - pins.max()};
}

/// From where the pins are caught, and where they can then go. Rectangles stand for the round and the
/// hexagonal.
std::optional<std::pair<Rect, Rect>> guideOf(const Socket& socket, const Plug& plug) {
  if (socket.ring) {
    const Rect inside = playWithin(Vec2(0.92, 0.65) * socket.ring->inner_radius, plug);
    return std::pair(inside, inside);
  }
  if (!socket.recess) return std::nullopt;
  const Vec2 half = Vec2(socket.recess->width, socket.recess->height) / 2;
  return std::pair(playWithin(half.array() + 0.7 * socket.recess->mouth, plug), playWithin(half, plug));
}

}  // namespace

Terrain::Terrain(const Scene& scene) {
  const Plug& plug = scene.plug;
  const double whole_length = plug.pin_length + plug.body_length + plug.holder_length;
  wall_block = blockOf(scene.wallBox(), plug, whole_length);
  table_block = blockOf(scene.tableBox(), plug, whole_length);
  socket_block = blockOf(scene.socketBox(), plug, scene.socket.proud);

  const Rect pins = silhouette(plug, 0);
  Rect wall_face = faceOf(scene.wallBox());
  wall_face.min().y() = scene.tableBox().min().z();  // the table's front edge is flush with it
  const Rect holes = widened(Rect(Vec2::Zero()), 0.9 * scene.socket.hole_radius);  // round tips slip in
  grounds = {{grownBy(wall_face, pins), faceOf(socket_block)}, {grownBy(scene.socket.face(), pins), holes}};

  // A guide that leaves little more play than the holes do is no step on the way to them.
  if (const auto guide = guideOf(scene.socket, plug); guide && guide->second.contains(holes)) {
    grounds[kSocket].target = guide->first;
    grounds.push_back({guide->second, holes});
  }
  for (Ground& ground : grounds) ground.drift = scene.noise.assumed_drift;
}

// Depth tells the socket's face from the wall only near its rim: inside, a recess may be deeper than the
// wall.
int Terrain::groundAt(const Vec3& p) const {
  constexpr double kNearRim = 0.008;  // [m]
  constexpr double kLevel = 0.002;    // [m]
  const Ground& socket = grounds[kSocket];
  const Vec2 place = p.tail<2>();
  if (!widened(socket.rim, p.x() > -kLevel ? kNearRim : -kNearRim).contains(place)) return kWall;
  return std::ssize(grounds) > kGuide && socket.target.contains(place) ? kGuide : kSocket;
}

}  // namespace blindplug
