#include "core/planning/hypotheses.h"

namespace blindplug {
namespace {

/// Where `fraction` of the masses' sum lies below, in cells. It is inside a cell that has mass.
template <typename Masses>
double inverseCdf(const Masses& masses, double fraction) {
  constexpr double kAlmostOne = 1 - 1e-9;
  double rest = fraction * masses.sum();
  double place = 0;
  for (Eigen::Index i = 0; i < masses.size() && rest >= 0; rest -= masses[i++]) {
    if (masses[i] > 0) place = static_cast<double>(i) + std::min(rest / masses[i], kAlmostOne);
  }
  return place;
}

}  // namespace

// A lattice in the unit cube is carried onto the belief by p(y), then p(z | y), then p(x | y, z).
std::vector<Vec3> drawHypotheses(const MassGrid& belief, int count, Random& random) {
  constexpr double kGolden = 0.6180339887;
  constexpr double kSilver = 0.4142135624;
  const Grid& grid = belief.grid;
  const Index3& size = grid.size;
  const auto columns = Eigen::ArrayXXf::Map(belief.mass.data(), Eigen::Index{size.y()} * size.z(), size.x());
  const Eigen::ArrayXXf face = columns.rowwise().sum().eval().reshaped(size.y(), size.z());
  const Eigen::ArrayXf along_y = face.rowwise().sum();
  const Vec3 shift(random.uniform(), random.uniform(), random.uniform());

  std::vector<Vec3> hypotheses(count);
  for (int i = 0; i < count; ++i) {
    const double y = inverseCdf(along_y, (i + shift.y()) / count);
    const double z = inverseCdf(face.row(static_cast<int>(y)), std::fmod(shift.z() + i * kGolden, 1));
    const int column = grid.offset({0, static_cast<int>(y), static_cast<int>(z)});
    const double x = inverseCdf(columns.row(column), std::fmod(shift.x() + i * kSilver, 1));
    hypotheses[i] = grid.origin + grid.cell.cwiseProduct(Vec3(x, y, z));
  }
  return hypotheses;
}

}  // namespace blindplug
