#include "sim/contact_world.h"

#include <mutex>

namespace blindplug {
namespace {

std::vector<Solid> solidsOf(const Scene& scene, std::initializer_list<Part> parts) {
  std::vector<Solid> solids;
  for (const Solid& solid : fixtureSolids(scene)) {
    if (std::ranges::count(parts, solid.part) > 0) solids.push_back(solid);
  }
  return solids;
}

Box overCutout(const Scene& scene) {
  double pins = 0;
  for (const Vec2& pin : scene.plug.pins) pins = std::max(pins, pin.norm());
  const Box socket = scene.socketBox();
  const Vec3 inset(0, pins + scene.plug.pin_radius, pins + scene.plug.pin_radius);
  return {socket.min() + inset, socket.max() - inset};
}

btDefaultCollisionConstructionInfo smallPools() {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = 256;  // Bullet allocates more if it needs them
  info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
  return info;
}

}  // namespace

ContactWorld::Body::Body(const std::vector<Solid>& solids, double mass, double friction) : shape(solids) {
  const double inertia = mass > 0 ? kInertia * kBulletScale * kBulletScale : 0;
  btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape.get(),
                                                btVector3(inertia, inertia, inertia));
  info.m_friction = std::sqrt(friction);  // Bullet multiplies the two bodies' coefficients
  static std::mutex constructing;         // the constructor counts bodies in a static
  const std::scoped_lock lock(constructing);
  rigid = std::make_unique<btRigidBody>(info);
}

// The wall is one box, because tips stumble on seams. Its cut-out is made by ignoring it there.
ContactWorld::ContactWorld(const Scene& scene, const Vec3& start)
    : over_cutout_(overCutout(scene)),
      wall_({{Part::Wall, scene.wallBox()}}, 0, scene.friction),
      table_and_blocks_(solidsOf(scene, {Part::Table, Part::Block}), 0, scene.friction),
      socket_(solidsOf(scene, {Part::Socket, Part::Ring, Part::HoleBottom}), 0, scene.friction),
      plug_(plugSolids(scene.plug), kMass, scene.friction),
      configuration_(smallPools()) {
  world_.setGravity({0, 0, 0});
  world_.setForceUpdateAllAabbs(false);
  world_.getSolverInfo().m_numIterations = 20;
  world_.getSolverInfo().m_leastSquaresResidualThreshold = 1e-10;
  world_.getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
  // By default a contact is kept within 2 % of a shape's size, which here is as wide as a pin.
  dispatcher_.setDispatcherFlags(0);
  const Rotation askew = scene.startOrientation();
  plug_.rigid->setCenterOfMassTransform(
      btTransform({askew.x(), askew.y(), askew.z(), askew.w()}, toBullet(start)));
  plug_.rigid->setActivationState(DISABLE_DEACTIVATION);
  for (Body* body : {&wall_, &table_and_blocks_, &socket_, &plug_}) world_.addRigidBody(body->rigid.get());
}

ContactWorld::~ContactWorld() {
  for (Body* body : {&wall_, &table_and_blocks_, &socket_, &plug_}) world_.removeRigidBody(body->rigid.get());
}

ContactWorld::Contacts ContactWorld::step(const Wrench& applied, double dt) {
  if (over_cutout_.contains(position()) != wall_ignored_) {
    wall_ignored_ = !wall_ignored_;
    plug_.rigid->setIgnoreCollisionCheck(wall_.rigid.get(), wall_ignored_);
    broadphase_.getOverlappingPairCache()->cleanProxyFromPairs(wall_.rigid->getBroadphaseHandle(),
                                                               &dispatcher_);
  }
  plug_.rigid->applyCentralForce(toBullet(applied.force));
  // As an impulse, since Bullet's friction overlooks an applied torque: wedged pins would creep into their
  // holes.
  plug_.rigid->applyTorqueImpulse(toBullet(applied.torque) * kBulletScale * dt);
  world_.stepSimulation(dt, 0);
  return sumContacts(dt);
}

ContactWorld::Contacts ContactWorld::sumContacts(double dt) {
  Contacts contacts;
  for (int m = 0; m < dispatcher_.getNumManifolds(); ++m) {
    const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(m);
    const bool plug_first = manifold.getBody0() == plug_.rigid.get();
    const bool socket = (plug_first ? manifold.getBody1() : manifold.getBody0()) == socket_.rigid.get();
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
      const btManifoldPoint& point = manifold.getContactPoint(i);
      const btVector3 impulse = point.m_normalWorldOnB * point.m_appliedImpulse +
                                point.m_lateralFrictionDir1 * point.m_appliedImpulseLateral1 +
                                point.m_lateralFrictionDir2 * point.m_appliedImpulseLateral2;
      const Vec3 force = fromBullet(impulse) / (plug_first ? dt : -dt);
      contacts.wrench.force += force;
      contacts.wrench.torque += (fromBullet(point.getPositionWorldOnA()) - position()).cross(force);
      contacts.with_socket = contacts.with_socket || (socket && point.m_appliedImpulse > 0);
    }
  }
  return contacts;
}

Vec3 ContactWorld::position() const {
  return fromBullet(plug_.rigid->getCenterOfMassPosition());
}

Rotation ContactWorld::orientation() const {
  const btQuaternion q = plug_.rigid->getOrientation();
  return {q.w(), q.x(), q.y(), q.z()};
}

Vec3 ContactWorld::linearVelocity() const {
  return fromBullet(plug_.rigid->getLinearVelocity());
}

Vec3 ContactWorld::angularVelocity() const {
  return fromBullet(plug_.rigid->getAngularVelocity()) * kBulletScale;
}

}  // namespace blindplug
