#include "sim/bullet_holder.h"

#include "core/sensing/resolution.h"
#include "sim/contact_world.h"

namespace blindplug {
namespace {

constexpr int kSubsteps = 5;  // 500 Hz
constexpr double kSubstep = kSamplePeriod / kSubsteps;

constexpr double kStiffness = 800;        // [N/m]
constexpr double kTurningStiffness = 20;  // [N m/rad]
constexpr double kLongestStretch =
    0.0175;  // [m]: 14 N. Beyond it the anchor is dragged along, as a hand gives way
constexpr double kWidestTwist = 0.05;  // [rad]: 1 N m

class BulletHolder : public Holder {
 public:
  explicit BulletHolder(const Trial& trial)
      : world_(trial.scene, trial.start.position),
        noise_(trial.scene.noise),
        random_(trial.seed, Stream::Noise),
        anchor_(trial.start.position),
        anchor_orientation_(world_.orientation()) {}

  std::optional<Frame> step(const Twist& command) override {
    const Vec3 before = world_.position();
    Wrench wrench;
    bool touching_socket = false;
    for (int i = 0; i < kSubsteps; ++i) {
      const ContactWorld::Contacts contacts = world_.step(pull(command), kSubstep);
      wrench.force += contacts.wrench.force / kSubsteps;
      wrench.torque += contacts.wrench.torque / kSubsteps;
      touching_socket = touching_socket || contacts.with_socket;
    }
    return Frame{measure(world_.position() - before, wrench),
                 {inSteps(world_.position(), Resolution::kPosition), touching_socket}};
  }

 private:
  /// Moves the anchor, and returns the critically damped spring's wrench on the plug.
  Wrench pull(const Twist& command) {
    const Vec3 stretch = atMost(anchor_ + command.linear * kSubstep - world_.position(), kLongestStretch);
    const Vec3 anchor_velocity = (world_.position() + stretch - anchor_) / kSubstep;
    anchor_ = world_.position() + stretch;

    const Eigen::AngleAxisd turn(turnBy(command.angular * kSubstep) * anchor_orientation_ *
                                 world_.orientation().conjugate());
    const Vec3 twist = atMost(turn.axis() * turn.angle(), kWidestTwist);
    anchor_orientation_ = (turnBy(twist) * world_.orientation()).normalized();

    const double damping = 2 * std::sqrt(kStiffness * ContactWorld::kMass);
    const double turning_damping = 2 * std::sqrt(kTurningStiffness * ContactWorld::kInertia);
    return {kStiffness * stretch + damping * (anchor_velocity - world_.linearVelocity()),
            kTurningStiffness * twist - turning_damping * world_.angularVelocity()};
  }

  Sample measure(const Vec3& displacement, const Wrench& wrench) {
    const Vec3 drift = random_.normal3() * noise_.drift * std::sqrt(displacement.norm());
    const Vec3 force_noise = random_.normal3() * noise_.force;
    return {inSteps(displacement + drift, Resolution::kDisplacement),
            Rotation(inSteps(world_.orientation().coeffs(), Resolution::kOrientation)),
            inSteps({wrench.force + force_noise, wrench.torque})};
  }

  ContactWorld world_;
  Noise noise_;
  Random random_;
  Vec3 anchor_;
  Rotation anchor_orientation_;
};

}  // namespace

std::unique_ptr<Holder> makeBulletHolder(const Trial& trial) {
  return std::make_unique<BulletHolder>(trial);
}

}  // namespace blindplug
