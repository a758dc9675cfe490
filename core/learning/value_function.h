#pragma once

#include <Eigen/Core>
#include <memory>

#include "core/learning/kernel_regression.h"

namespace blindplug {

/// V(s): a kernel average of the values at the support points nearest to s. It is immutable, so copies are
/// cheap and any thread may query it.
class ValueFunction {
 public:
  /// `values` has an entry for each of the regression's points.
  ValueFunction(std::shared_ptr<const KernelRegression> regression, Eigen::VectorXd values);
  ValueFunction(Eigen::MatrixXd points, Eigen::VectorXd values, Kernel kernel);

  double operator()(const Eigen::Ref<const Eigen::VectorXd>& state) const;

  /// A copy with at most `max_points` support points, spread evenly over the states visited, each holding V
  /// there. It is small enough to store with a policy and to draw.
  ValueFunction thinned(Eigen::Index max_points = 3000) const;

  const Eigen::MatrixXd& points() const { return regression_->points(); }
  const Eigen::VectorXd& values() const { return values_; }
  const Kernel& kernel() const { return regression_->kernel(); }

 private:
  std::shared_ptr<const KernelRegression> regression_;
  Eigen::VectorXd values_;
};

}  // namespace blindplug
