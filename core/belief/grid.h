#pragma once

#include "core/scene/frames.h"

namespace blindplug {

using Index3 = Eigen::Array3i;

/// The cells from `begin` up to but not including `end`, on each axis.
struct CellRange {
  Index3 begin;
  Index3 end;

  bool empty() const { return (end <= begin).any(); }
};

/// A regular grid in S. Values are stored with y running fastest, then z, then x:
/// beliefs are mostly wide and flat.
struct Grid {
  Vec3 origin = Vec3::Zero();  ///< the lowest corner of the first cell
  Vec3 cell = Vec3::Ones();
  Index3 size = Index3::Zero();

  int count() const { return size.prod(); }
  int offset(const Index3& i) const { return (i.x() * size.z() + i.z()) * size.y() + i.y(); }
  Index3 indexAt(int offset) const {
    return {offset / (size.y() * size.z()), offset % size.y(), offset / size.y() % size.z()};
  }
  Vec3 center(const Index3& i) const { return origin + cell.cwiseProduct((i.cast<double>() + 0.5).matrix()); }
  Box bounds() const { return {origin, origin + cell.cwiseProduct(size.cast<double>().matrix())}; }
  CellRange all() const { return {Index3::Zero(), size}; }

  CellRange overlapping(const Box& box) const {
    return {clamped(inCells(box.min()).floor()), clamped(inCells(box.max()).floor() + 1)};
  }
  CellRange within(const Box& box) const {
    return {clamped(inCells(box.min()).ceil()), clamped(inCells(box.max()).floor())};
  }

 private:
  Eigen::Array3d inCells(const Vec3& p) const { return (p - origin).array() / cell.array(); }
  Index3 clamped(const Eigen::Array3d& i) const { return i.max(0).min(size.cast<double>()).cast<int>(); }
};

/// Calls `visit(first cell, length)` for each run of cells along y in `range`.
template <typename Visit>
void forEachRow(const CellRange& range, Visit&& visit) {
  if (range.empty()) return;
  for (int x = range.begin.x(); x < range.end.x(); ++x) {
    for (int z = range.begin.z(); z < range.end.z(); ++z)
      visit(Index3(x, range.begin.y(), z), range.end.y() - range.begin.y());
  }
}

}  // namespace blindplug
