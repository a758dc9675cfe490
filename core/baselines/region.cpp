#include "core/baselines/region.h"

namespace blindplug {
namespace {

constexpr double kRegionTail = 0.04;

/// How many of `slices`, which sum to one, hold the first kRegionTail of the mass.
double slicesInTail(const Eigen::ArrayXd& slices) {
  double rest = kRegionTail;
  int whole = 0;
  for (; whole + 1 < slices.size() && slices[whole] < rest; ++whole) rest -= slices[whole];
  return whole + rest / slices[whole];
}

/// The mass summed over x, as y by z.
Eigen::ArrayXXd massOnFace(const MassGrid& belief, const Scene& scene) {
  constexpr double kSlack = 0.003;  // [m]
  constexpr float kLeastInFront = 0.2F;
  const Grid& grid = belief.grid;
  const auto layers = belief.mass.reshaped(grid.size.y() * grid.size.z(), grid.size.x());
  Box front = grid.bounds();
  front.min().x() = scene.wallBox().max().x() - kSlack;
  Eigen::ArrayXf face = layers.rightCols(grid.size.x() - grid.overlapping(front).begin.x()).rowwise().sum();
  if (face.sum() < kLeastInFront) face = layers.rowwise().sum();
  return (face / face.sum()).reshaped(grid.size.y(), grid.size.z()).cast<double>();
}

}  // namespace

Rect likelyRegion(const MassGrid& belief, const Scene& scene) {
  const Eigen::ArrayXXd mass = massOnFace(belief, scene);
  const Eigen::ArrayXd along_y = mass.rowwise().sum();
  const Eigen::ArrayXd along_z = mass.colwise().sum().transpose();
  const Vec2 below(slicesInTail(along_y), slicesInTail(along_z));
  const Vec2 above(slicesInTail(along_y.reverse()), slicesInTail(along_z.reverse()));
  const Vec2 cell = belief.grid.cell.tail<2>();
  const Rect bounds = faceOf(belief.grid.bounds());
  const Rect inner(bounds.min() + below.cwiseProduct(cell), bounds.max() - above.cwiseProduct(cell));
  const Vec2 half = inner.sizes() / (1 - 2 * kRegionTail) / 2;  // a flat belief gets its tails back
  return bounds.intersection({inner.center() - half, inner.center() + half});
}

}  // namespace blindplug
