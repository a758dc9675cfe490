#pragma once

#include "core/policies/policy.h"
#include "core/policies/stall_escape.h"

namespace blindplug {

/// Heads from the most likely state to the goal, with no thought for what it might learn on the way.
class Greedy : public Policy {
 public:
  Greedy(const Scene& scene, Seed seed)
      : goal_(scene.socket.mouthLevel() - scene.socket.hole_depth, 0, 0), random_(seed, Stream::Agent) {}

  Vec3 direction(const Observation& observation, const MassGrid& /*belief*/) override {
    const auto along_wall = [this] { return sideways(random_.normal3()).normalized(); };
    if (const auto escape = escape_.next(observation.sample.displacement, along_wall)) return *escape;
    Vec3 to_goal = goal_ - observation.features.most_likely;
    // On a face only y and z can be steered, and the goal's depth would swamp the last millimetres of them.
    if (observation.reading.pressing()) to_goal.x() = -kSteeringDepth;
    return to_goal.normalized();
  }

 private:
  static constexpr double kSteeringDepth = 0.001;

  Vec3 goal_;
  Random random_;
  StallEscape escape_;
};

}  // namespace blindplug
