#include "core/learning/kernel_regression.h"

#include <nanoflann.hpp>

#include "core/base/error.h"

namespace blindplug {

/// A k-d tree of the points, measured in kernel widths.
struct KernelRegression::Tree {
  explicit Tree(Eigen::MatrixXd points)
      : scaled(std::move(points)), adaptor(static_cast<int>(scaled.rows()), scaled, /*leaf_max_size=*/24) {}

  Eigen::MatrixXd scaled;
  nanoflann::KDTreeEigenMatrixAdaptor<Eigen::MatrixXd, -1, nanoflann::metric_L2, /*row_major=*/false> adaptor;
};

KernelRegression::KernelRegression(Eigen::MatrixXd points, Kernel kernel)
    : points_(std::move(points)), kernel_(std::move(kernel)) {
  if (points_.size() == 0) throw Error("Kernel regression needs at least one point.");
  if (kernel_.widths.size() != points_.rows() || !(kernel_.widths.array() > 0).all()) {
    throw Error("The kernel needs a positive width for each of the state's {} dimensions.", points_.rows());
  }
  if (kernel_.neighbours < 1 || kernel_.neighbours > Kernel::kMaxNeighbours) {
    throw Error("The kernel has {} neighbours but must have 1 to {}.", kernel_.neighbours,
                Kernel::kMaxNeighbours);
  }
  Eigen::MatrixXd scaled = points_.array().colwise() / kernel_.widths.array();
  if (!std::isfinite(4 * scaled.squaredNorm())) {
    throw Error("The states are too large for the kernel's widths. Widen the kernel.");
  }
  tree_ = std::make_unique<Tree>(std::move(scaled));
}

KernelRegression::~KernelRegression() = default;

int KernelRegression::neighbours() const {
  return static_cast<int>(std::min<Eigen::Index>(kernel_.neighbours, points_.cols()));
}

void KernelRegression::shares(const Eigen::Ref<const Eigen::VectorXd>& state, std::span<Eigen::Index> indices,
                              std::span<double> shares) const {
  const Eigen::VectorXd query = state.cwiseQuotient(kernel_.widths);
  if (tree_->adaptor.index->knnSearch(query.data(), shares.size(), indices.data(), shares.data()) <
      shares.size()) {
    throw Error("Cannot look up a state that is infinite or not a number.");
  }
  // Squared distances, nearest first. Measuring from the nearest keeps the kernels from all underflowing.
  Eigen::Map<Eigen::ArrayXd> result(shares.data(), std::ssize(shares));
  const double nearest = shares.front();
  constexpr double kFurthest = 200;  // keeps slow subnormals out
  result = (-0.5 * (result - nearest).min(kFurthest)).exp();
  result /= result.sum();
}

}  // namespace blindplug
