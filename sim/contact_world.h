#pragma once

// Inside the simulation only.

#include <btBulletDynamicsCommon.h>

#include "core/sensing/sample.h"
#include "sim/bullet_shapes.h"

namespace blindplug {

/// A free plug among the scene's fixed solids, in S and SI units. It shares nothing with other worlds, so
/// each may run on its own thread. There is no gravity: the holder's weight is taken as compensated.
class ContactWorld {
 public:
  static constexpr double kMass = 0.4;       ///< [kg], centred on the pin tips
  static constexpr double kInertia = 0.004;  ///< of plug and hand together [kg m²]

  struct Contacts {
    Wrench wrench;
    bool with_socket = false;
  };

  ContactWorld(const Scene& scene, const Vec3& start);
  ContactWorld(const ContactWorld&) = delete;
  ContactWorld& operator=(const ContactWorld&) = delete;
  ~ContactWorld();

  /// Advances by `dt` with `applied` on the plug, and returns what the contacts did meanwhile.
  Contacts step(const Wrench& applied, double dt);

  Vec3 position() const;
  Rotation orientation() const;
  Vec3 linearVelocity() const;
  Vec3 angularVelocity() const;

 private:
  struct Body {
    Body(const std::vector<Solid>& solids, double mass, double friction);

    CompoundShape shape;
    std::unique_ptr<btRigidBody> rigid;
  };

  Contacts sumContacts(double dt);

  Box over_cutout_;  ///< the plug's positions at which the wall is cut away in front of its pins
  bool wall_ignored_ = false;
  Body wall_;
  Body table_and_blocks_;
  Body socket_;
  Body plug_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace blindplug
