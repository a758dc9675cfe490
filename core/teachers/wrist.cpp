#include "core/teachers/wrist.h"

#include "core/belief/entering.h"

namespace blindplug {
namespace {

constexpr double kAskew = 0.06;      // standard deviation about y and about z [rad]
constexpr double kMostAskew = 0.14;  // [rad]
constexpr double kSlipSpeed = 0.15;  // [rad/s]
constexpr double kWristYield = 0.5;  // [rad/s per N m]

}  // namespace

Wrist::Wrist(Socket socket, Seed seed)
    : socket_(std::move(socket)),
      slip_to_come_(atMost(kAskew * sideways(Random(seed, Stream::Agent, 1).normal3()), kMostAskew)) {}

Vec3 Wrist::turn(const Observation& observation) {
  if (pinsEntering(socket_, observation)) {
    slip_to_come_.setZero();
    return kWristYield * observation.sample.wrench.torque;
  }
  const Moments& belief = observation.belief;
  const bool at_socket = std::sqrt(belief.mean.squaredNorm() + belief.covariance.trace()) < socket_.width / 2;
  const Vec3 slip = at_socket ? atMost(slip_to_come_, kSlipSpeed * kSamplePeriod) : Vec3::Zero();
  slip_to_come_ -= slip;
  return slip / kSamplePeriod;
}

}  // namespace blindplug
