#include "core/policies/policy.h"

#include "core/control/controller.h"

namespace blindplug {
namespace {

class ControlledPolicy : public Agent {
 public:
  ControlledPolicy(std::unique_ptr<Policy> policy, const Scene& scene)
      : policy_(std::move(policy)), controller_(scene) {}

  Twist act(const Observation& observation, const MassGrid& belief) override {
    direction_ = policy_->direction(observation, belief);
    return {controller_.velocity(*direction_, observation), Vec3::Zero()};
  }

  Plan plan() const override { return policy_->plan(); }
  std::optional<Vec3> direction() const override { return direction_; }

 private:
  std::unique_ptr<Policy> policy_;
  Controller controller_;
  std::optional<Vec3> direction_;
};

}  // namespace

std::unique_ptr<Agent> withController(std::unique_ptr<Policy> policy, const Scene& scene) {
  return std::make_unique<ControlledPolicy>(std::move(policy), scene);
}

}  // namespace blindplug
