#include "sim/bullet_shapes.h"

#include <LinearMath/btConvexHullComputer.h>

namespace blindplug {
namespace {

/// Every edge is rounded by this. Bullet's default would close the holes.
constexpr double kMargin = 0.0002 * kBulletScale;

}  // namespace

CompoundShape::CompoundShape(std::span<const Solid> solids) {
  for (const Solid& solid : solids) std::visit([this](const auto& shape) { add(shape); }, solid.shape);
}

void CompoundShape::add(const Box& box) {
  auto shape = std::make_unique<btBoxShape>(toBullet(box.sizes() / 2));
  shape->setMargin(kMargin);
  add(std::move(shape), box.center());
}

void CompoundShape::add(const Prism& prism) {
  std::vector<Vec3> corners;
  for (const auto& loop : prism.loops) corners.insert(corners.end(), loop.begin(), loop.end());
  Box bounds;
  for (const Vec3& corner : corners) bounds.extend(corner);
  std::vector<btVector3> points;
  points.reserve(corners.size());
  for (const Vec3& corner : corners) points.push_back(toBullet(corner - bounds.center()));

  // A hull's margin grows outwards, so its faces are first pulled in by as much.
  constexpr double kMostOfThickness = 0.8;
  btConvexHullComputer hull;
  hull.compute(&points[0][0], sizeof(btVector3), static_cast<int>(points.size()), kMargin, kMostOfThickness);
  auto shape = std::make_unique<btConvexHullShape>(&hull.vertices[0][0], hull.vertices.size());
  shape->setMargin(kMargin);
  shape->recalcLocalAabb();
  add(std::move(shape), bounds.center());
}

void CompoundShape::add(const Rod& rod) {
  if (rod.round_tip) {  // the other round end is buried in what the rod is fixed to
    add(std::make_unique<btCapsuleShapeX>(rod.radius * kBulletScale,
                                          (rod.length - rod.radius) * kBulletScale),
        rod.start + Vec3::UnitX() * (rod.length + rod.radius) / 2);
    return;
  }
  auto shape = std::make_unique<btCylinderShapeX>(toBullet({rod.length / 2, rod.radius, rod.radius}));
  shape->setMargin(kMargin);
  add(std::move(shape), rod.start + Vec3::UnitX() * rod.length / 2);
}

void CompoundShape::add(std::unique_ptr<btCollisionShape> piece, const Vec3& center) {
  compound_.addChildShape(btTransform(btQuaternion::getIdentity(), toBullet(center)), piece.get());
  pieces_.push_back(std::move(piece));
}

}  // namespace blindplug
