#include "core/scene/starts.h"

namespace blindplug {
namespace {

/// Fractions of the start box for 3 × 10 × 5 points, in an order that spreads any first few over the box.
Vec3 gridFractions(int episode) {
  constexpr int kPoints = 150;
  constexpr int kStride = 67;  // shares no factor with kPoints
  const int point = episode % kPoints * kStride % kPoints;
  const Eigen::Array3i index(point % 3, point / 3 % 10, point / 30);
  return (index.cast<double>() + 0.5) / Eigen::Array3d(3, 10, 5);
}

/// x of the wall's face, or of the highest block that a plug at `place` covers.
double levelAt(const Scene& scene, const Vec2& place) {
  double level = -scene.socket.proud;
  for (const Box& block : scene.blockBoxes()) {
    if (faceOf(block).intersects(scene.plug.outline().translated(place)))
      level = std::max(level, block.max().x());
  }
  return level;
}

}  // namespace

Start makeStart(const Scene& scene, StartKind kind, int episode, Seed seed) {
  const Box box = scene.startBox();
  const Prior usual{box, box.center()};
  const auto within = [&](const Vec3& fractions) -> Vec3 {
    return box.min() + box.sizes().cwiseProduct(fractions);
  };
  switch (kind) {
    case StartKind::Random: {
      Random random(seed, Stream::Start);
      return {within({random.uniform(), random.uniform(), random.uniform()}), usual};
    }
    case StartKind::Grid:
      return {within(gridFractions(episode)), usual};
    case StartKind::Center:
      return {scene.fromWall({0.45, 0, 0.15}), usual};
    case StartKind::Left:
      return {scene.fromWall({0.45, -0.35, 0.15}), usual};
    case StartKind::Right:
      return {scene.fromWall({0.45, 0.35, 0.15}), usual};
    case StartKind::Fixed:
      return {scene.fromWall({0.40, 0.45, 0.10}), {box, scene.fromWall({0.55, -0.45, 0.08})}};
    case StartKind::Beside:
      break;
  }
  // To the right, or to the left where the wall ends too soon.
  const double away = scene.socket.width / 2 + 2 * scene.plug.holder_radius;
  const double side = away < scene.wallBox().max().y() - 0.01 ? 1 : -1;
  const Vec2 place(side * away, -0.015);
  const double level = levelAt(scene, place);
  const Box nearby = boxAround({level, side * (away + 0.01), 0}, {0.03, 0.06, 0.15});
  // On a turned wall one pin is nearer than the others.
  const double tilted = std::abs(std::sin(scene.wall.turn)) * scene.plug.body_width / 2;
  return {{level + tilted, place.x(), place.y()}, {nearby, nearby.center()}};
}

}  // namespace blindplug
