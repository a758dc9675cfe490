#pragma once

#include <Eigen/Core>
#include <memory>
#include <span>

namespace blindplug {

/// K(s, s′) = exp(−½ Σ_i ((s_i − s′_i) / width_i)²), cut off beyond the nearest `neighbours` points.
struct Kernel {
  static constexpr int kMaxNeighbours = 1000;

  Eigen::VectorXd widths;  ///< one per dimension of the state, in that dimension's unit
  int neighbours = 32;
};

/// Locally constant regression on fixed points:  f(s) = Σ_j K(s, s_j) y_j / Σ_j K(s, s_j).
///
/// It is an averager, so fitted policy evaluation is sure to converge with it; the locally linear form can
/// overshoot the reward. Far from all points it gives the nearest one's y. Any thread may query it.
class KernelRegression {
 public:
  /// `points` has a column per point. Throws Error if it is empty or the kernel does not suit it.
  KernelRegression(Eigen::MatrixXd points, Kernel kernel);
  ~KernelRegression();

  /// The linear form of f(state): which points it averages, and their shares, which sum to one. Both spans
  /// have neighbours() entries.
  void shares(const Eigen::Ref<const Eigen::VectorXd>& state, std::span<Eigen::Index> indices,
              std::span<double> shares) const;

  /// The kernel's count, or the number of points if that is smaller.
  int neighbours() const;
  const Eigen::MatrixXd& points() const { return points_; }
  const Kernel& kernel() const { return kernel_; }

 private:
  struct Tree;

  Eigen::MatrixXd points_;
  Kernel kernel_;
  std::unique_ptr<const Tree> tree_;
};

}  // namespace blindplug
