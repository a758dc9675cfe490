#pragma once

#include "core/policies/policy.h"

namespace blindplug {

/// Another policy with noise on its direction, so that there are better and worse moves for Q-EM to weigh.
class Exploring : public Policy {
 public:
  Exploring(std::unique_ptr<Policy> policy, Seed seed)
      : policy_(std::move(policy)), random_(seed, Stream::Agent, 2) {}

  Vec3 direction(const Observation& observation, const MassGrid& belief) override {
    constexpr double kSpread = 0.35;  // on each axis of a unit direction
    constexpr double kTime = 1;       // [s]
    noise_ = wander(noise_, kSpread, kSamplePeriod / kTime, random_);
    return (policy_->direction(observation, belief) + noise_).normalized();
  }

 private:
  std::unique_ptr<Policy> policy_;
  Random random_;
  Vec3 noise_ = Vec3::Zero();
};

}  // namespace blindplug
