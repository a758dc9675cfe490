#pragma once

// Inside the simulation only.

#include <btBulletCollisionCommon.h>

#include <memory>
#include <span>

#include "core/scene/solids.h"

namespace blindplug {

/// Bullet's lengths are centimetres: in metres its fixed tolerances make millimetre contact eleven times
/// slower. Forces scale alike; torques and inertias by the square; masses and stiffnesses not at all.
constexpr double kBulletScale = 100;

inline btVector3 toBullet(const Vec3& v) {
  return btVector3(v.x(), v.y(), v.z()) * kBulletScale;
}

inline Vec3 fromBullet(const btVector3& v) {
  return Vec3(v.x(), v.y(), v.z()) / kBulletScale;
}

/// Solids as one Bullet shape, which owns its pieces.
class CompoundShape {
 public:
  explicit CompoundShape(std::span<const Solid> solids);

  btCollisionShape* get() { return &compound_; }

 private:
  void add(const Box& box);
  void add(const Prism& prism);
  void add(const Rod& rod);
  void add(std::unique_ptr<btCollisionShape> piece, const Vec3& center);

  std::vector<std::unique_ptr<btCollisionShape>> pieces_;
  btCompoundShape compound_;
};

}  // namespace blindplug
