#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/frames.h"

namespace blindplug {

struct Wall {
  double width = 0;
  double height = 0;
  double thickness = 0;
  /// About z, from square to the simulated holder [rad]. W and S turn with it, so in them the plug starts
  /// askew.
  double turn = 0;
};

/// The wall stands on the table's front edge, and the table lies behind it.
struct Table {
  double width = 0;
  double depth = 0;
  double thickness = 0;
};

/// A raised rim round the holes.
struct Ring {
  double inner_radius = 0;
  double outer_radius = 0;
  double height = 0;
};

/// A hexagonal pit with the holes in its floor. Its mouth slopes at 45° over the first `mouth` of its depth.
struct Recess {
  double width = 0;
  double height = 0;
  double depth = 0;
  double mouth = 0;
};

/// A block on the wall with one hole for each of the plug's pins.
struct Socket {
  Vec2 center = Vec2::Zero();  ///< in W
  double width = 0;
  double height = 0;
  double proud = 0;  ///< how far its face stands out from the wall's
  double hole_radius = 0;
  double hole_depth = 0;
  std::optional<Ring> ring;
  std::optional<Recess> recess;

  /// x of the holes' mouths in S.
  double mouthLevel() const { return recess ? -recess->depth : 0; }
  Rect face() const { return {Vec2(-width / 2, -height / 2), Vec2(width / 2, height / 2)}; }
};

/// A plain box on the wall: a landmark, or a decoy if it has the socket's size.
struct Block {
  Vec2 center = Vec2::Zero();  ///< in W
  double width = 0;
  double height = 0;
  double proud = 0;  ///< how far its face stands out from the wall's
};

/// Round-tipped pins, then a hexagonal body, then a cylindrical holder, along P's x.
struct Plug {
  std::vector<Vec2> pins;  ///< in P
  double pin_radius = 0;
  double pin_length = 0;
  double body_width = 0;
  double body_height = 0;
  double body_length = 0;
  double holder_radius = 0;
  double holder_length = 0;

  /// What all of it covers of a face that it points straight at, round its own position.
  Rect outline() const;
};

struct Noise {
  double force = 0;          ///< standard deviation of each force sample [N]
  double drift = 0;          ///< of the simulated holder's measured displacement, per axis [m/√m]
  double assumed_drift = 0;  ///< what the filter allows for [m/√m]
};

/// The one description from which the physics, the filter's likelihood and the drawing are made.
struct Scene {
  /// The plug is connected when every tip is this far past the holes' mouths.
  static constexpr double kConnectedDepth = 0.015;

  std::string name;
  Wall wall;
  Table table;
  Socket socket;
  Plug plug;
  Vec3 start_center = Vec3::Zero();  ///< in W
  Vec3 start_size = Vec3::Zero();
  double friction = 0;
  Noise noise;
  std::vector<Block> blocks;

  Vec3 fromWall(const Vec3& p_W) const { return p_W - socketInWall(); }
  Vec3 toWall(const Vec3& p_S) const { return p_S + socketInWall(); }

  /// R_SP of the simulated plug, until it is turned.
  Rotation startOrientation() const { return turnBy({0, 0, -wall.turn}); }

  /// The plug's position at the moment it connects.
  Vec3 goal() const { return {socket.mouthLevel() - kConnectedDepth, 0, 0}; }

  /// And when it is pushed fully home.
  Vec3 seated() const { return {socket.mouthLevel() - std::min(plug.pin_length, socket.hole_depth), 0, 0}; }

  // In S. The wall's and the socket's boxes take no account of what is cut out of them.
  Box startBox() const { return boxAround(fromWall(start_center), start_size); }
  Box wallBox() const;
  Box tableBox() const;
  Box socketBox() const;
  /// Each reaches into the wall, so that no groove runs between them.
  std::vector<Box> blockBoxes() const;

 private:
  Vec3 socketInWall() const { return {socket.proud, socket.center.x(), socket.center.y()}; }
};

/// Why the task cannot be done in this scene, with the way out; nothing if it can.
std::optional<std::string> whyImpossible(const Scene& scene);

}  // namespace blindplug
