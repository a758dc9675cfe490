#include "core/policies/portrait.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <numbers>
#include <span>

#include "core/learning/conditional.h"
#include "core/policies/policy.h"

namespace blindplug {
namespace {

/// The candidates near `seed` as one mode.
Mode gatherAround(const Vec3& seed, const std::vector<Mode>& candidates, double least_cosine) {
  Mode mode;
  for (const Mode& candidate : candidates) {
    if (candidate.direction.dot(seed) < least_cosine) continue;
    mode.direction += candidate.share * candidate.direction;
    mode.share += candidate.share;
  }
  mode.direction.normalize();
  return mode;
}

/// A grid with a site in the middle of `box`. A large box gets a coarser one.
std::vector<Portrait::Site> sitesIn(const Box& box, double finest_spacing) {
  constexpr double kMostAcross = 30;
  const double spacing = std::max(finest_spacing, box.sizes().maxCoeff() / kMostAcross);
  const Eigen::Array3i reach = (box.sizes() / (2 * spacing)).cast<int>();
  std::vector<Portrait::Site> sites;
  for (int x = -reach.x(); x <= reach.x(); ++x) {
    for (int y = -reach.y(); y <= reach.y(); ++y) {
      for (int z = -reach.z(); z <= reach.z(); ++z)
        sites.push_back({box.center() + spacing * Vec3(x, y, z), spacing, {}});
    }
  }
  return sites;
}

Box frontOf(Box box) {
  box.min().x() = box.max().x();
  return box;
}

std::vector<Portrait::Site> sitesOnSurfaces(const Scene& scene) {
  constexpr double kWallSpacing = 0.039;
  constexpr double kSocketSpacing = 0.015;
  std::vector<Portrait::Site> sites = sitesIn(frontOf(scene.wallBox()), kWallSpacing);
  std::erase_if(sites, [&](const Portrait::Site& site) {
    return scene.socket.face().contains(site.position.tail<2>());
  });
  std::ranges::move(sitesIn(frontOf(scene.socketBox()), kSocketSpacing), std::back_inserter(sites));
  return sites;
}

std::vector<Portrait::Site> sitesInAir(const Scene& scene) {
  constexpr double kAirSpacing = 0.11;
  Box air = scene.startBox().merged(scene.wallBox());
  air.min().x() = std::min(scene.socketBox().max().x() + kAirSpacing / 2, air.max().x());
  return sitesIn(air, kAirSpacing);
}

std::vector<Portrait::Site> fieldOf(const Gmm& model, const Scene& scene, double entropy) {
  constexpr double kAtHome = 0.1;
  Conditional conditional(model, kDirectionRows);
  std::vector<Portrait::Site> field;
  for (const auto& [sites, least_familiarity] :
       {std::pair{sitesOnSurfaces(scene), 0.0}, {sitesInAir(scene), kAtHome}}) {
    for (const Portrait::Site& site : sites) {
      conditional.condition(Features{site.position, entropy}.vector());
      const Eigen::VectorXd& weights = conditional.weights();
      const double familiarity = weights.head(weights.size() - 1).sum();
      if (familiarity >= least_familiarity)
        field.push_back(
            {site.position, site.spacing, strongModes(weights, conditional.means()), familiarity});
    }
  }
  return field;
}

std::vector<Portrait::Ellipsoid> gaussiansOf(const Gmm& model, double entropy) {
  constexpr double kLightest = 0.02;  // of the heaviest
  Gmm features;
  for (const auto& [weight, mean, covariance] : std::span(model.components).first(model.size() - 1)) {
    features.components.push_back(
        {weight, mean.tail(kFeatureRows), covariance.bottomRightCorner(kFeatureRows, kFeatureRows)});
  }
  if (features.size() == 0) return {};
  Conditional positions(features, Vec3::RowsAtCompileTime);
  positions.condition(Eigen::VectorXd::Constant(1, entropy));

  std::vector<Portrait::Ellipsoid> gaussians;
  for (Eigen::Index k = 0; k < features.size(); ++k) {
    if (positions.weights()[k] < kLightest * positions.weights().maxCoeff()) continue;
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver(positions.covariance(k));
    gaussians.push_back({positions.means().col(k),
                         solver.eigenvectors() * solver.eigenvalues().cwiseMax(0).cwiseSqrt().asDiagonal(),
                         positions.weights()[k]});
  }
  std::ranges::sort(gaussians, std::greater(), &Portrait::Ellipsoid::weight);
  return gaussians;
}

}  // namespace

std::vector<Mode> strongModes(const Eigen::VectorXd& weights, const Eigen::MatrixXd& means) {
  constexpr double kNegligible = 1e-3;
  constexpr double kStrong = 0.25;
  constexpr double kAgreeing = 1 / std::numbers::sqrt2;  // cos 45°
  std::vector<Mode> left;
  for (Eigen::Index k = 0; k < weights.size(); ++k) {
    if (weights[k] >= kNegligible && !means.col(k).isZero())
      left.push_back({Vec3(means.col(k)).normalized(), weights[k]});
  }
  std::vector<Mode> modes;
  while (!left.empty()) {
    const Vec3 seed = std::ranges::max(left, {}, [&](const Mode& mode) {
                        return gatherAround(mode.direction, left, kAgreeing).share;
                      }).direction;
    const Mode mode = gatherAround(seed, left, kAgreeing);
    if (!modes.empty() && mode.share < kStrong) break;
    modes.push_back(mode);
    std::erase_if(left, [&](const Mode& other) { return other.direction.dot(seed) >= kAgreeing; });
  }
  return modes;
}

Portrait portray(const Gmm& model, const Scene& scene, double entropy) {
  return {fieldOf(model, scene, entropy), gaussiansOf(model, entropy)};
}

}  // namespace blindplug
