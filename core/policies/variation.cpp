#include "core/policies/variation.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

#include "core/scene/frames.h"

namespace blindplug {
namespace {

/// Makes a component's regression (1 − share) of what it was, and `share` of the linear fit to the unit
/// direction from the most likely state to the socket.
void blendWithHoming(Gaussian& gaussian, double share) {
  constexpr double kDepth = 0.02;          // of the point that is aimed at, so that the plug presses [m]
  constexpr double kLeastVariance = 1e-4;  // keeps the covariance invertible at a share of 1
  const Vec3 to_socket = -kDepth * Vec3::UnitX() - gaussian.mean.segment<3>(3);
  const double range = std::sqrt(to_socket.squaredNorm() + gaussian.covariance.block<3, 3>(3, 3).trace());
  const Vec3 homing = to_socket / range;
  Eigen::MatrixXd map = Eigen::MatrixXd::Identity(gaussian.mean.size(), gaussian.mean.size());
  map.topLeftCorner<3, 3>() *= 1 - share;
  map.block<3, 3>(0, 3) = -share / range * (Eigen::Matrix3d::Identity() - homing * homing.transpose());
  const Eigen::MatrixXd mapped = map * gaussian.covariance * map.transpose();
  gaussian.covariance = mapped.selfadjointView<Eigen::Lower>();
  gaussian.covariance.diagonal().head<3>().array() += kLeastVariance * std::abs(share);
  gaussian.mean.head<3>() += share * (homing - gaussian.mean.head<3>());
}

/// Bhattacharyya's: 0 for equal Gaussians.
double separation(const Gaussian& a, const Gaussian& b) {
  const Eigen::MatrixXd both = (a.covariance + b.covariance) / 2;
  const Eigen::VectorXd apart = a.mean - b.mean;
  return apart.dot(both.llt().solve(apart)) / 8 +
         std::log(both.determinant() / std::sqrt(a.covariance.determinant() * b.covariance.determinant())) /
             2;
}

}  // namespace

Gmm varied(Gmm model, const Variation& variation) {
  // Height is in doubt by centimetres where width and depth are by decimetres.
  const Eigen::Vector<double, 5> spreads(0.25, 0.25, 0.07, 0.5, 0.25);
  double total = 0;
  for (Eigen::Index k = 0; k < model.size(); ++k) {
    Gaussian& gaussian = model.components[k];
    const Eigen::Vector<double, 5> change = spreads.cwiseProduct(variation.col(k));
    blendWithHoming(gaussian, change[4]);
    gaussian.mean.head<3>() += change.head<3>();
    gaussian.weight *= std::exp(change[3]);
    total += gaussian.weight;
  }
  for (Gaussian& gaussian : model.components) gaussian.weight /= total;
  return model;
}

VariationSource::VariationSource(const Gmm& model) : mixing_(model.size(), model.size()) {
  constexpr double kSharpness = 0.7;
  for (Eigen::Index k = 0; k < model.size(); ++k) {
    for (Eigen::Index l = 0; l < model.size(); ++l)
      mixing_(l, k) = std::exp(-kSharpness * separation(model.components[k], model.components[l]));
  }
  mixing_.colwise().normalize();
}

Variation VariationSource::draw(Random& random) const {
  Variation independent(Variation::RowsAtCompileTime, mixing_.rows());
  for (double& number : independent.reshaped()) number = random.normal();
  return independent * mixing_;
}

}  // namespace blindplug
