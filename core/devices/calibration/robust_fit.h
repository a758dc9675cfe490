#pragma once

#include <Eigen/Core>
#include <functional>

namespace blindplug {

struct RobustFit {
  Eigen::VectorXd parameters;
  double residual = 0;  ///< root mean square of the sizes of the errors that were kept
  /// Of the parameters, if each of the numbers that were kept had an independent error.
  Eigen::MatrixXd covariance;
};

/// A column for each measurement: how far it is from what these parameters predict.
using Errors = std::function<Eigen::MatrixXd(const Eigen::VectorXd& parameters)>;

/// Least squares from a good first guess. It leaves out measurements whose errors are far beyond the median,
/// such as a slip or a knock, but never more than a fifth of them: a fit that is wrong throughout keeps a
/// large residual. The parameters should be of a size near 1 or below.
RobustFit fitRobustly(Eigen::VectorXd guess, const Errors& errors);

}  // namespace blindplug
