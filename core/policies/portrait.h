#pragma once

#include <vector>

#include "core/learning/gmm.h"
#include "core/scene/scene.h"

namespace blindplug {

/// One of the ways that a mixture policy may head: components that agree on a direction.
struct Mode {
  Vec3 direction = Vec3::Zero();  ///< of unit length
  double share = 0;               ///< of the conditional's weight
};

/// Gathers the unit means that lie within 45° of each other. Returns the strongest mode, then any other with
/// at least a quarter of the weight. Their average would point where the policy never goes.
std::vector<Mode> strongModes(const Eigen::VectorXd& weights, const Eigen::MatrixXd& means);

/// What a search policy does at one entropy, as in the paper's Figures 9 and 11. All is in S.
struct Portrait {
  /// A most likely state, and where the policy heads from it.
  struct Site {
    Vec3 position = Vec3::Zero();
    double spacing = 0;  ///< to its neighbours [m]
    std::vector<Mode> modes;
    /// The weight of all components but the broad one: near 0 where no teacher has been at this entropy.
    double familiarity = 0;
  };

  /// One component's most likely states, given the entropy.
  struct Ellipsoid {
    Vec3 center = Vec3::Zero();
    /// Its half axes as columns, shortest first, each one standard deviation long [m].
    Eigen::Matrix3d axes = Eigen::Matrix3d::Zero();
    double weight = 0;  ///< among all but the broad component
  };

  /// All over the wall and, more finely, the socket; in the air, only where the policy is at home.
  std::vector<Site> field;
  /// Heaviest first. Those under a fiftieth of its weight are left out.
  std::vector<Ellipsoid> gaussians;
};

/// `model` is a LearnedPolicy's, whose last component is the broad one. `entropy` is in nats.
Portrait portray(const Gmm& model, const Scene& scene, double entropy);

}  // namespace blindplug
