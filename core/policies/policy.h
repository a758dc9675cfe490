#pragma once

#include <memory>

#include "core/control/agent.h"

namespace blindplug {

// A search policy's mixture is on [direction, F].
constexpr int kDirectionRows = 3;
constexpr int kFeatureRows = Features::Vector::RowsAtCompileTime;

/// Chooses where to go. How fast, and how hard to press, is the controller's business.
class Policy {
 public:
  virtual ~Policy() = default;

  /// A unit vector in S's axes. It is asked once per sample.
  virtual Vec3 direction(const Observation& observation, const MassGrid& belief) = 0;
  /// For the display. Most policies have none.
  virtual Plan plan() const { return {}; }
};

/// Every policy runs on the same controller, with the same settings.
std::unique_ptr<Agent> withController(std::unique_ptr<Policy> policy, const Scene& scene);

}  // namespace blindplug
