#include "core/policies/portrait.h"

#include <span>

#include "core/scene/scene_json.h"
#include "tests/core/learning/mixtures.h"

namespace blindplug {
namespace {

/// A component that heads one way from states within about `reach` of the socket, at about this entropy.
Gaussian heading(const Vec3& direction, double weight, double entropy, double reach) {
  Eigen::VectorXd mean(7);
  mean << direction, Vec3::Zero(), entropy;
  Eigen::VectorXd deviations(7);
  deviations << Vec3::Constant(0.1), Vec3::Constant(reach), 10 * reach;
  return {weight, mean, deviations.cwiseAbs2().asDiagonal()};
}

const Portrait::Site& siteNearest(const Portrait& portrait, const Vec3& place) {
  return *std::ranges::min_element(
      portrait.field, {}, [&](const Portrait::Site& site) { return (site.position - place).norm(); });
}

TEST_CASE("opposite modes are both shown, similar ones as one, and weak ones not at all", "[portrait]") {
  Eigen::MatrixXd means(3, 4);
  means << Vec3(0, 3, 0), Vec3(0, -1, 0.2), Vec3(0, -1, -0.2), Vec3(1, 0, 0);
  const std::vector<Mode> modes = strongModes(Eigen::Vector4d(0.35, 0.25, 0.25, 0.15), means);
  REQUIRE(modes.size() == 2);
  CHECK(modes[0].direction.isApprox(-Vec3::UnitY()));
  CHECK_THAT(modes[0].share, WithinAbs(0.5, 1e-12));
  CHECK(modes[1].direction.isApprox(Vec3::UnitY()));
  CHECK_THAT(modes[1].share, WithinAbs(0.35, 1e-12));
}

TEST_CASE("the field of a policy that heads for the socket points at it", "[portrait]") {
  // The samples are [−p, p, H], with a little noise on the direction.
  Gaussian homing = heading(Vec3::Zero(), 1, -10, 0.1);
  homing.covariance.topLeftCorner<3, 3>() = 0.0101 * Eigen::Matrix3d::Identity();
  homing.covariance.block<3, 3>(0, 3) = homing.covariance.block<3, 3>(3, 0) =
      -0.01 * Eigen::Matrix3d::Identity();
  const Portrait portrait = portray({{homing}}, loadScene("corner"), -10);
  REQUIRE(portrait.field.size() > 100);
  for (const Portrait::Site& site : portrait.field) {
    if (!site.position.isZero()) REQUIRE(site.modes.at(0).direction.isApprox(-site.position.normalized()));
  }
}

TEST_CASE("the field follows the entropy, and fills the air only where the policy is at home", "[portrait]") {
  const Scene scene = loadScene(kDefaultScene);
  const Gmm model{{heading(Vec3::UnitY(), 0.4, -5, 0.07), heading(Vec3::UnitZ(), 0.4, -10, 0.07),
                   heading(-Vec3::UnitX(), 0.2, -7, 1)}};
  const auto [entropy, direction] =
      GENERATE(table<double, Vec3>({{-5, Vec3::UnitY()}, {-10, Vec3::UnitZ()}}));
  const Portrait portrait = portray(model, scene, entropy);

  const Portrait::Site& near = siteNearest(portrait, {0.1, 0, 0});
  CHECK(near.position.x() > 0.05);
  CHECK(near.familiarity > 0.99);
  CHECK(near.modes.at(0).direction.dot(direction) > 0.999);

  const Vec3 corner = scene.wallBox().max();
  const Portrait::Site& far = siteNearest(portrait, corner);
  CHECK((far.position - corner).norm() < 0.04);
  CHECK(far.familiarity < 0.01);
  CHECK(far.modes.at(0).direction.isApprox(-Vec3::UnitX()));
  CHECK(siteNearest(portrait, {0.6, 0, 0}).position.x() < 0.45);
}

TEST_CASE("the ellipsoids are a slice through the mixture's density, without the broad component",
          "[portrait]") {
  Random random(4, Stream::Learning);
  const Gmm model = randomGmm(4, 7, 0.3, random);
  constexpr double kEntropy = 0.4;
  const Portrait portrait = portray(model, loadScene(kDefaultScene), kEntropy);
  REQUIRE(portrait.gaussians.size() == 3);
  CHECK(std::ranges::is_sorted(portrait.gaussians, std::greater(), &Portrait::Ellipsoid::weight));

  // p(position | entropy) = p(position, entropy) / p(entropy), from the marginals alone.
  const auto marginal = [&](const Eigen::VectorXd& tail) {
    double sum = 0;
    for (const auto& [weight, mean, covariance] : std::span(model.components).first(3))
      sum += density({weight, mean.tail(tail.size()), covariance.bottomRightCorner(tail.size(), tail.size())},
                     tail);
    return sum;
  };
  const Eigen::MatrixXd positions = normalMatrix(3, 10, random);
  for (const auto& position : positions.colwise()) {
    double drawn = 0;
    for (const auto& [center, axes, weight] : portrait.gaussians)
      drawn += density({weight, center, axes * axes.transpose()}, position);
    const Eigen::Vector4d state(position[0], position[1], position[2], kEntropy);
    CHECK_THAT(drawn, WithinRel(marginal(state) / marginal(state.tail(1)), 1e-9));
  }
  for (const Portrait::Ellipsoid& ellipsoid : portrait.gaussians)
    CHECK((ellipsoid.axes.transpose() * ellipsoid.axes).isDiagonal(1e-9));
}

}  // namespace
}  // namespace blindplug
