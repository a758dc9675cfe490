#pragma once

#include "core/belief/likelihood.h"
#include "core/belief/mass_grid.h"
#include "core/belief/motion.h"

namespace blindplug {

struct FilterSettings {
  int cell_budget = 12000;
  double finest_cell = 0.0007;  ///< cells are halved while they stay at least this large [m]
  double least_move = 0.25;     ///< in cells, before an unchanged reading is applied again
  double negligible = 1e-5;     ///< the mass that may be cropped from each end of an axis
};

enum class UpdateResult {
  Applied,
  Doubted,       ///< it would remove most of the belief, so it waits to be repeated
  Contradicted,  ///< no cell could have given it; the belief is kept
  Widened,       ///< a run of contradictions has spread the belief
};

/// Where the plug may be, as probability mass on a regular grid in S.
/// The plug's orientation is taken as known.
///
/// The grid moves with the plug and is never resampled. It is cropped to the belief's support, and its cells
/// are halved or doubled, axis by axis, to keep within the budget.
class PointMassFilter {
 public:
  PointMassFilter(const Scene& scene, const Box& prior, const FilterSettings& settings = {});

  void predict(const Motion& motion);

  /// Conditions on one contact reading y:  b'(p) ∝ Pr(y | p) b(p).
  UpdateResult update(const Evidence& evidence);

  const MassGrid& belief() const { return belief_; }
  const Vec3& mean() const { return moments_.mean; }
  /// Includes the motion noise that is still too small to be blurred into the grid.
  Eigen::Matrix3d covariance() const;

  /// Differential entropy [nats] of the Gaussian with the belief's covariance Σ:
  /// ½ ln((2πe)³ det(Σ + 10⁻⁵ I)).
  double entropy() const;

 private:
  bool alreadyApplied(const Evidence& evidence) const;
  void spread();
  void widen();
  /// Returns whether any cell was halved.
  bool adaptResolution();

  FilterSettings settings_;
  Likelihood likelihood_;
  MassGrid belief_;
  Moments moments_;
  Vec3 unspread_variance_ = Vec3::Zero();
  std::optional<Evidence> applied_;  ///< the last, unless the belief has been blurred since
  Vec3 moved_since_applied_ = Vec3::Zero();
  double widening_ = 0;  ///< standard deviation of the last [m]
  int surprises_ = 0;    ///< readings in a row that most of the belief could not explain
};

}  // namespace blindplug
