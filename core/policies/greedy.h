#pragma once

#include "core/policies/policy.h"

namespace blindplug {

/// Heads from the most likely state to the goal, with no thought for what it might learn on the way.
class Greedy : public Policy {
 public:
  explicit Greedy(const Scene& scene) : goal_(scene.socket.mouthLevel() - scene.socket.hole_depth, 0, 0) {}

  Vec3 direction(const Observation& observation) override {
    Vec3 to_goal = goal_ - observation.features.most_likely;
    // On a face only y and z can be steered, and the goal's depth would swamp the last millimetres of them.
    if (observation.reading.pressing()) to_goal.x() = -kSteeringDepth;
    return to_goal.normalized();
  }

 private:
  static constexpr double kSteeringDepth = 0.001;

  Vec3 goal_;
};

}  // namespace blindplug
