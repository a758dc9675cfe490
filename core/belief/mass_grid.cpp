#include "core/belief/mass_grid.h"

namespace blindplug {
namespace {

/// Storage seen along one axis: `outer` blocks, each of `length` slices of `inner` consecutive values.
struct AxisLayout {
  Eigen::Index outer;
  Eigen::Index length;
  Eigen::Index inner;

  AxisLayout(const Grid& grid, int axis)
      : length(grid.size[axis]), inner(grid.offset(Index3(Eigen::Vector3i::Unit(axis)))) {
    outer = grid.count() / (length * inner);
  }
};

/// The first and one past the last slice to keep.
std::pair<int, int> support(const Eigen::ArrayXf& marginal, double negligible) {
  int begin = 0;
  auto end = static_cast<int>(marginal.size());
  for (double tail = marginal[begin]; tail <= negligible && begin + 1 < end; tail += marginal[begin]) ++begin;
  for (double tail = marginal[end - 1]; tail <= negligible && begin + 1 < end; tail += marginal[end - 1])
    --end;
  return {begin, end};
}

CellRange supportOf(const MassGrid& belief, double negligible) {
  const Index3& size = belief.grid.size;
  Eigen::ArrayXf along_y = Eigen::ArrayXf::Zero(size.y());
  Eigen::ArrayXXf row_sums(size.z(), size.x());
  for (Eigen::Index row = 0; row < row_sums.size(); ++row) {
    const auto values = belief.mass.segment(row * size.y(), size.y());
    along_y += values;
    row_sums(row) = values.sum();
  }
  const std::array<Eigen::ArrayXf, 3> marginals{row_sums.colwise().sum(), along_y, row_sums.rowwise().sum()};
  CellRange range;
  for (int axis = 0; axis < 3; ++axis) {
    std::tie(range.begin[axis], range.end[axis]) = support(marginals.at(axis), negligible * along_y.sum());
  }
  return range;
}

}  // namespace

MassGrid MassGrid::uniform(const Box& box, const Index3& size) {
  const Grid grid{box.min(), box.sizes().array() / size.cast<double>(), size};
  return {grid, Eigen::ArrayXf::Constant(grid.count(), 1.0F / static_cast<float>(grid.count()))};
}

void MassGrid::blur(int axis, double variance) {
  const auto side = static_cast<float>(variance / (2 * grid.cell[axis] * grid.cell[axis]));
  const AxisLayout layout(grid, axis);
  const Eigen::Index block = layout.length * layout.inner;
  const Eigen::Index wider = block + 2 * layout.inner;
  Eigen::ArrayXf blurred = Eigen::ArrayXf::Zero(layout.outer * wider);
  for (Eigen::Index i = 0; i < layout.outer; ++i) {
    const auto from = mass.segment(i * block, block);
    blurred.segment(i * wider, block) = side * from;
    blurred.segment(i * wider + layout.inner, block) += (1 - 2 * side) * from;
    blurred.segment(i * wider + 2 * layout.inner, block) += side * from;
  }
  mass.swap(blurred);
  grid.origin[axis] -= grid.cell[axis];
  grid.size[axis] += 2;
}

void MassGrid::halveCells(int axis) {
  const AxisLayout layout(grid, axis);
  Eigen::ArrayXf finer(2 * mass.size());
  for (Eigen::Index slice = 0; slice < layout.outer * layout.length; ++slice) {
    for (const Eigen::Index half : {2 * slice, 2 * slice + 1}) {
      finer.segment(half * layout.inner, layout.inner) = mass.segment(slice * layout.inner, layout.inner) / 2;
    }
  }
  mass.swap(finer);
  grid.cell[axis] /= 2;
  grid.size[axis] *= 2;
}

void MassGrid::doubleCells(int axis) {
  const AxisLayout layout(grid, axis);
  const Eigen::Index length = (layout.length + 1) / 2;
  Eigen::ArrayXf coarser = Eigen::ArrayXf::Zero(layout.outer * length * layout.inner);
  for (Eigen::Index i = 0; i < layout.outer; ++i) {
    for (Eigen::Index slice = 0; slice < layout.length; ++slice) {
      coarser.segment((i * length + slice / 2) * layout.inner, layout.inner) +=
          mass.segment((i * layout.length + slice) * layout.inner, layout.inner);
    }
  }
  mass.swap(coarser);
  grid.cell[axis] *= 2;
  grid.size[axis] = static_cast<int>(length);
}

Moments MassGrid::cropAndNormalize(double negligible) {
  const CellRange kept = supportOf(*this, negligible);
  const Grid cropped{grid.origin + grid.cell.cwiseProduct(kept.begin.cast<double>().matrix()), grid.cell,
                     kept.end - kept.begin};

  // Sums of mass times 1, i and i iᵀ, for the cell index i, while the rows move down to their new places.
  const int width = cropped.size.y();
  const Eigen::ArrayXf y = Eigen::ArrayXf::LinSpaced(width, 0, static_cast<float>(width - 1));
  Eigen::ArrayXf along_y = Eigen::ArrayXf::Zero(width);
  Eigen::Array<double, 8, 1> sums = Eigen::Array<double, 8, 1>::Zero();
  forEachRow(kept, [&](const Index3& first, int /*length*/) {
    const Index3 i = first - kept.begin;
    auto row = mass.segment(cropped.offset(i), width);
    std::memmove(row.data(), &mass[grid.offset(first)], width * sizeof(float));
    along_y += row;
    const double m = row.sum();
    const double my = (row * y).sum();
    const double x = i.x();
    const double z = i.z();
    sums += Eigen::Array<double, 8, 1>(m * x, my, m * z, m * x * x, my * x, m * x * z, my * z, m * z * z);
  });
  grid = cropped;
  mass.conservativeResize(grid.count());
  const float total = along_y.sum();
  mass *= 1 / total;

  sums /= total;
  const Vec3 mean = sums.head<3>();
  const double yy = (along_y * y.square()).sum() / total;
  Eigen::Matrix3d second;
  second << sums[3], sums[4], sums[5], sums[4], yy, sums[6], sums[5], sums[6], sums[7];
  const Eigen::Matrix3d in_cells = second - mean * mean.transpose() + Eigen::Matrix3d::Identity() / 12;
  return {grid.center(Index3::Zero()) + grid.cell.cwiseProduct(mean),
          grid.cell.asDiagonal() * in_cells * grid.cell.asDiagonal()};
}

float MassGrid::massAt(const Vec3& p) const {
  const CellRange cell = grid.overlapping(Box(p));
  return cell.empty() ? 0 : mass[grid.offset(cell.begin)];
}

bool MassGrid::nearRegion(const Vec3& p, double probability) const {
  float best = 0;
  forEachRow(grid.overlapping(boxAround(p, 2 * grid.cell)), [&](const Index3& first, int length) {
    best = std::max(best, mass.segment(grid.offset(first), length).maxCoeff());
  });
  // The region takes cells in order of mass, so it takes this one unless heavier ones already fill it.
  constexpr float kStep = 1e30F;  // makes a comparison out of arithmetic, which Eigen vectorises
  return best > 0 && ((mass - best) * kStep).min(mass).max(0).sum() < probability;
}

}  // namespace blindplug
