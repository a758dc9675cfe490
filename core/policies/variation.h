#pragma once

#include "core/base/random.h"
#include "core/learning/gmm.h"

namespace blindplug {

/// A change to a search policy's mixture, with a column for each component. The rows shift its direction (3),
/// scale its weight, and blend its regression with heading for the socket. Each is in units of the spread
/// with which it is explored, so 0 changes nothing.
using Variation = Eigen::Matrix<double, 5, Eigen::Dynamic>;

/// The components stay where they are in F.
Gmm varied(Gmm model, const Variation& variation);

/// Draws variations in which components that overlap change alike. Otherwise those of pooled fits would
/// cancel in the blend, and the policy would hardly change.
class VariationSource {
 public:
  explicit VariationSource(const Gmm& model);

  /// Every entry is a standard normal.
  Variation draw(Random& random) const;
  /// Between the components, within a row.
  Eigen::MatrixXd correlation() const { return mixing_.transpose() * mixing_; }

 private:
  Eigen::MatrixXd mixing_;  ///< its columns have unit length
};

}  // namespace blindplug
