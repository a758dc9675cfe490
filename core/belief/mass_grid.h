#pragma once

#include <array>
#include <vector>

#include "core/belief/grid.h"

namespace blindplug {

struct Moments {
  Vec3 mean = Vec3::Zero();
  Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
};

/// Probability mass on a grid, spread evenly within each cell.
struct MassGrid {
  Grid grid;
  Eigen::ArrayXf mass;

  static MassGrid uniform(const Box& box, const Index3& size);

  /// Convolves one axis with [a, 1 − 2a, a], whose variance is exactly `variance` [m²]; that must be at most
  /// half the cell's size squared. The grid grows by a cell at each end.
  void blur(int axis, double variance);
  void halveCells(int axis);
  void doubleCells(int axis);

  /// Drops the outer slices at each end that together hold at most `negligible` of the mass, and scales the
  /// rest to sum to one. Returns the moments of what is left.
  Moments cropAndNormalize(double negligible);

  /// The mass of the cell that holds `p`; 0 outside the grid.
  float massAt(const Vec3& p) const;

  /// Whether `p` lies within one cell of the smallest set of cells that holds `probability`.
  bool nearRegion(const Vec3& p, double probability) const;
};

}  // namespace blindplug
