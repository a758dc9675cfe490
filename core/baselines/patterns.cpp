#include "core/baselines/patterns.h"

#include <numbers>

#include "core/planning/terrain.h"

namespace blindplug {
namespace {

constexpr double kSureShare = 0.8;  // of the catch, that is relied on in spite of drift

/// The catch: the positions at which a plug that slides on the wall is stopped by the socket.
Rect catchOf(const Scene& scene) {
  return Terrain(scene).wall().target;
}

/// Whether the plug has met the socket, or is so near that no pattern is needed.
bool atSocket(const Rect& socket, const Rect& region) {
  constexpr double kNear = 0.02;  // [m]
  return widened(socket, kNear).contains(region);
}

/// How far to stray either way from the middle so that all of `region` passes over the socket.
Vec2 halfStroke(const Rect& socket, const Rect& region) {
  return (region.sizes() - kSureShare * socket.sizes()).cwiseMax(0) / 2;
}

/// The point with `on_it` on `axis` and `off_it` on the other.
Vec2 onAxis(int axis, double on_it, double off_it) {
  return axis == 0 ? Vec2(on_it, off_it) : Vec2(off_it, on_it);
}

}  // namespace

Moves spiralPattern(const Scene& scene, const Rect& region) {
  constexpr int kCornersPerTurn = 24;
  constexpr double kPitch = 0.9;  // of the catch, on the axis that is not stretched
  const Rect socket = catchOf(scene);
  if (atSocket(socket, region)) return {};
  const Vec2 middle = socket.center() - region.center();
  const Vec2 half = halfStroke(socket, region);
  const Vec2 catches = region.sizes().cwiseQuotient(socket.sizes()).cwiseMax(1);
  const Vec2 pitch = kPitch * socket.sizes().cwiseProduct(catches / catches.minCoeff());

  // The last turn runs outside the region. Cut back to its border, it takes in the corners.
  const double turns = region.sizes().cwiseQuotient(pitch).maxCoeff() / 2 + 1;
  Moves moves;
  for (int corner = 0; corner <= turns * kCornersPerTurn; ++corner) {
    const double turn = static_cast<double>(corner) / kCornersPerTurn;
    const double angle = 2 * std::numbers::pi * turn;
    const Vec2 outwards(std::copysign(1, middle.x()) * std::cos(angle), std::sin(angle));
    moves.emplace_back(middle + (turn * pitch.cwiseProduct(outwards)).cwiseMin(half).cwiseMax(-half));
  }
  return moves;
}

Moves rasterPattern(const Scene& scene, const Rect& region) {
  constexpr double kWidestPitch = 1.05;  // of the catch: a sliver is not worth a row of its own
  const Rect socket = catchOf(scene);
  if (atSocket(socket, region)) return {};
  const Vec2 middle = socket.center() - region.center();
  const Vec2 catches = region.sizes().cwiseQuotient(socket.sizes());
  const int along = catches.x() >= catches.y() ? 0 : 1;
  const int across = 1 - along;
  const int rows = std::max(1, static_cast<int>(std::ceil(catches[across] / kWidestPitch)));
  const double half = halfStroke(socket, region)[along];

  // From the nearer outer row, towards its farther end. With other rows to come it is joined half way if
  // need be: before that half is needed, the wall's edge is more likely to have said where the plug is.
  const double pitch = std::copysign(region.sizes()[across] / rows, middle[across]);
  double stroke = std::copysign(half, middle[along]);
  double level = middle[across] - pitch * (rows - 1) / 2;
  double start =
      rows > 1 ? std::clamp(0.0, middle[along] - half, middle[along] + half) : middle[along] - stroke;
  Moves moves;
  for (int row = 0; row < rows; ++row) {
    moves.push_back(onAxis(along, start, level));
    start = middle[along] + stroke;
    moves.push_back(onAxis(along, start, level));
    stroke = -stroke;
    level += pitch;
  }
  return moves;
}

Moves edgesPattern(const Scene& scene, const Rect& region) {
  constexpr double kWorthAnEdge = 2.0 / 3;  // of the wall's width: in a narrower region the socket is nearer
  constexpr double kOvershoot = 0.03;       // [m]
  constexpr double kRunUp = 0.5;            // sideways for each unit down
  const Rect socket = catchOf(scene);
  const Rect wall = faceOf(scene.wallBox());
  const Vec2 size = region.sizes();
  if (size.x() < kWorthAnEdge * wall.sizes().x()) return rasterPattern(scene, region);

  // The top comes first because the way to the side can then cross the socket. The table hides the bottom.
  if (size.y() > socket.sizes().y()) return {{0, wall.max().y() - region.min().y() + kOvershoot}};

  // Only as far down as is sure to meet the socket, slanting back so that more of the wall lies ahead.
  const Vec2 middle = socket.center() - region.center();
  const double slack = std::max(0.0, kSureShare * socket.sizes().y() - size.y()) / 2;
  const double row = middle.y() - std::clamp(middle.y(), -slack, slack);
  const double way = std::copysign(1, middle.x());
  return {{-way * kRunUp * std::abs(row), row}, {way * (wall.sizes().x() + kOvershoot), row}};
}

}  // namespace blindplug
