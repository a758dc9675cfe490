#include "core/devices/calibration/robust_fit.h"

#include <Eigen/Cholesky>
#include <algorithm>

namespace blindplug {
namespace {

/// 1 for each column to keep, else 0.
Eigen::VectorXd inliers(const Eigen::MatrixXd& errors) {
  constexpr double kMedians = 4;  // 2.7 standard deviations of a normal error
  const Eigen::VectorXd sizes = errors.colwise().norm();
  Eigen::VectorXd sorted = sizes;
  std::sort(sorted.begin(), sorted.end());
  const double limit = std::max(kMedians * sorted[sorted.size() / 2], sorted[sorted.size() * 4 / 5]);
  return (sizes.array() <= limit).cast<double>();
}

}  // namespace

// Gauss–Newton. Eigen's Levenberg–Marquardt is outside its supported modules, and cannot change the inliers.
RobustFit fitRobustly(Eigen::VectorXd guess, const Errors& errors) {
  constexpr int kIterations = 25;
  constexpr double kNudge = 1e-6;
  constexpr double kDamping = 1e-9;  // leaves a parameter that nothing determines at its guess
  const Eigen::Index count = guess.size();
  RobustFit fit{std::move(guess), 0, {}};
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    const Eigen::MatrixXd now = errors(fit.parameters);
    const Eigen::VectorXd kept = inliers(now);
    Eigen::MatrixXd jacobian(now.size(), count);
    for (Eigen::Index k = 0; k < count; ++k) {
      const Eigen::MatrixXd nudged = errors(fit.parameters + kNudge * Eigen::VectorXd::Unit(count, k));
      Eigen::MatrixXd slopes = (nudged - now) * kept.asDiagonal() / kNudge;
      jacobian.col(k) = slopes.reshaped();
    }
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(count, count);
    const Eigen::MatrixXd inverse =
        (jacobian.transpose() * jacobian + kDamping * identity).ldlt().solve(identity);
    fit.parameters -= inverse * (jacobian.transpose() * Eigen::VectorXd(now.reshaped()));
    fit.residual = std::sqrt(now.colwise().squaredNorm().dot(kept) / kept.sum());
    fit.covariance = inverse * fit.residual * fit.residual / static_cast<double>(now.rows());
  }
  return fit;
}

}  // namespace blindplug
