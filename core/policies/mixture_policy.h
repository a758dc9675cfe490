#pragma once

#include "core/learning/conditional.h"
#include "core/policies/policy.h"
#include "core/policies/stall_escape.h"

namespace blindplug {

/// Equations 11 and 12: the sum of the conditional's unit means μ_k, each weighted by
/// η_k = w_k exp(−arccos⟨u, μ_k⟩). Favouring the last direction u keeps opposite modes from cancelling.
struct ModeBlend {
  ModeBlend(const Eigen::VectorXd& weights, const Eigen::MatrixXd& means, const Vec3& last_direction);

  Vec3 direction = Vec3::Zero();  ///< of unit length
  double support = 0;             ///< Σ η_k: 1 if every mode agrees with u, e^−π if all oppose it
};

/// Follows a mixture on [direction, F], whether EM or Q-EM fitted it.
class MixturePolicy : public Policy {
 public:
  MixturePolicy(const Gmm& model, Seed seed);

  Vec3 direction(const Observation& observation, const MassGrid& belief) override;

 private:
  Conditional conditional_;
  Random random_;
  Vec3 direction_ = Vec3::Zero();
  StallEscape escape_;
};

}  // namespace blindplug
