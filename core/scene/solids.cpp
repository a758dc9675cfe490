#include "core/scene/solids.h"

#include "core/scene/outline.h"

namespace blindplug {
namespace {

constexpr int kHoleSides = 8;
constexpr int kRingSides = 24;  // within 0.2 mm of the circle

std::vector<Vec3> loopAt(const Polygon& polygon, double x) {
  std::vector<Vec3> loop;
  for (const Vec2& corner : polygon) loop.emplace_back(x, corner.x(), corner.y());
  return loop;
}

Prism extrude(const Polygon& polygon, double back, double front) {
  return {{loopAt(polygon, front), loopAt(polygon, back)}};
}

void addWall(const Box& wall, const Box& socket, std::vector<Solid>& solids) {
  const auto add = [&](double y0, double y1, double z0, double z1) {
    solids.push_back({Part::Wall, Box(Vec3(wall.min().x(), y0, z0), Vec3(wall.max().x(), y1, z1))});
  };
  add(wall.min().y(), socket.min().y(), wall.min().z(), wall.max().z());
  add(socket.max().y(), wall.max().y(), wall.min().z(), wall.max().z());
  add(socket.min().y(), socket.max().y(), wall.min().z(), socket.min().z());
  add(socket.min().y(), socket.max().y(), socket.max().z(), wall.max().z());
}

/// Each hole gets the part of the face that is nearer to it than to any other.
void addHoles(const Scene& scene, const Polygon& face, std::vector<Solid>& solids) {
  const double mouth = scene.socket.mouthLevel();
  const double bottom = mouth - scene.socket.hole_depth;
  for (const Vec2& pin : scene.plug.pins) {
    Polygon share = face;
    for (const Vec2& other : scene.plug.pins) {
      if (&other == &pin) continue;
      const Vec2 towards = (other - pin).normalized();
      share = clip(share, {towards, towards.dot(pin + other) / 2});
    }
    for (const Polygon& piece :
         piecesAround(Outline::round(pin, scene.socket.hole_radius, kHoleSides), share)) {
      solids.push_back({Part::Socket, extrude(piece, bottom, mouth)});
    }
  }
  Box backing = scene.socketBox();
  backing.max().x() = bottom;
  solids.push_back({Part::HoleBottom, backing});
}

void addRing(const Ring& ring, std::vector<Solid>& solids) {
  const Polygon disc = Outline::round(Vec2::Zero(), ring.outer_radius, kRingSides).corners();
  for (const Polygon& piece :
       piecesAround(Outline::round(Vec2::Zero(), ring.inner_radius, kRingSides), disc)) {
    // Sunk into the plate, so that no groove runs between them.
    solids.push_back({Part::Ring, extrude(piece, -ring.height, ring.height)});
  }
}

void addRecess(const Recess& recess, const Polygon& face, std::vector<Solid>& solids) {
  constexpr double kLeastFlat = 1e-5;  // as high as wide, it would have fewer corners than its mouth [m]
  const Outline pit = Outline::hexagon(recess.width, std::min(recess.height, recess.width - kLeastFlat));
  const std::vector<Polygon> walls = piecesAround(pit, face);
  const std::vector<Polygon> tops = piecesAround(pit.grownBy(recess.mouth), face);
  for (std::size_t i = 0; i < walls.size(); ++i) {
    solids.push_back({Part::Socket, Prism{{loopAt(tops[i], 0), loopAt(walls[i], -recess.mouth),
                                           loopAt(walls[i], -recess.depth)}}});
  }
}

}  // namespace

std::vector<Solid> fixtureSolids(const Scene& scene) {
  std::vector<Solid> solids{{Part::Table, scene.tableBox()}};
  for (const Box& block : scene.blockBoxes()) solids.push_back({Part::Block, block});
  addWall(scene.wallBox(), scene.socketBox(), solids);
  const Polygon face = Outline::rectangle(scene.socket.face()).corners();
  addHoles(scene, face, solids);
  if (scene.socket.ring) addRing(*scene.socket.ring, solids);
  if (scene.socket.recess) addRecess(*scene.socket.recess, face, solids);
  return solids;
}

std::vector<Solid> plugSolids(const Plug& plug) {
  std::vector<Solid> solids;
  solids.reserve(plug.pins.size() + 2);
  for (const Vec2& pin : plug.pins) {
    solids.push_back({Part::Pin, Rod{{0, pin.x(), pin.y()}, plug.pin_length, plug.pin_radius, true}});
  }
  const double body_end = plug.pin_length + plug.body_length;
  solids.push_back({Part::Body, extrude(Outline::hexagon(plug.body_width, plug.body_height).corners(),
                                        plug.pin_length, body_end)});
  solids.push_back({Part::Holder, Rod{{body_end, 0, 0}, plug.holder_length, plug.holder_radius, false}});
  return solids;
}

}  // namespace blindplug
