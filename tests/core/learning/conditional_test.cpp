#include "core/learning/conditional.h"

#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

TEST_CASE("the conditional is the joint density integrated over the action", "[learning]") {
  Random random(1, Stream::Trial);
  const Gmm joint = randomGmm(5, 5, 1, random);
  const Eigen::VectorXd state = normalMatrix(3, 1, random);
  Conditional conditional(joint, 2);
  conditional.condition(state);

  // Σ p(a, s) [1; a] [1; a]ᵀ over a grid of actions. For a Gaussian such a sum is exact to rounding once the
  // spacing is below its width.
  std::vector<Eigen::Matrix3d> moments(joint.size(), Eigen::Matrix3d::Zero());
  Eigen::Matrix3d total = Eigen::Matrix3d::Zero();
  for (int i = -50; i <= 50; ++i) {
    for (int j = -50; j <= 50; ++j) {
      const Eigen::Vector3d lifted(1, 0.3 * i, 0.3 * j);
      const Eigen::VectorXd x{{lifted(1), lifted(2), state(0), state(1), state(2)}};
      for (Eigen::Index k = 0; k < joint.size(); ++k) {
        moments[k] += density(joint.components[k], x) * lifted * lifted.transpose();
      }
    }
  }
  for (const Eigen::Matrix3d& part : moments) total += part;

  for (Eigen::Index k = 0; k < joint.size(); ++k) {
    const Eigen::Matrix3d normalised = moments[k] / moments[k](0, 0);
    const Eigen::Vector2d mean = normalised.col(0).tail<2>();
    CHECK_THAT(conditional.weights()(k), WithinRel(moments[k](0, 0) / total(0, 0), 1e-9));
    CHECK(conditional.means().col(k).isApprox(mean, 1e-9));
    CHECK(conditional.covariance(k).isApprox(normalised.bottomRightCorner<2, 2>() - mean * mean.transpose(),
                                             1e-9));
  }
  CHECK(conditional.regression().isApprox(total.col(0).tail<2>() / total(0, 0), 1e-9));
}

TEST_CASE("a state far from every component still has weights that sum to one", "[learning]") {
  Random random(2, Stream::Trial);
  Conditional conditional(randomGmm(40, 7, 1, random), 3);
  conditional.condition(Eigen::Vector4d::Constant(1e6));
  CHECK_THAT(conditional.weights().sum(), WithinAbs(1, 1e-12));
  CHECK(conditional.regression().allFinite());
}

TEST_CASE("a conditional needs both an action and a state", "[learning]") {
  Random random(3, Stream::Trial);
  CHECK_THROWS_AS(Conditional(randomGmm(2, 3, 1, random), 3), Error);
  CHECK_THROWS_AS(Conditional(Gmm{}, 1), Error);
}

}  // namespace
}  // namespace blindplug
