#pragma once

#include <cstdint>
#include <vector>

#include "core/belief/grid.h"

namespace blindplug {

/// For each cell of a grid, what the plug could feel with its tips somewhere in that cell: the Sides on which
/// it could be blocked, and whether it is certainly inside a solid.
///
/// Every cell is taken as grown by `slack`, a box of offsets round zero.
class TouchMap {
 public:
  static constexpr std::uint8_t kImpossible = 1U << 7U;

  void reset(const Grid& grid, const Box& slack) {
    grid_ = grid;
    slack_ = slack;
    marks_.assign(grid.count(), 0);
  }

  const Grid& grid() const { return grid_; }
  const std::vector<std::uint8_t>& marks() const { return marks_; }

  /// The space that these cells stand for.
  Box reachOf(const CellRange& cells) const {
    return {grid_.center(cells.begin) - grid_.cell / 2 + slack_.min(),
            grid_.center(cells.end) - grid_.cell / 2 + slack_.max()};
  }
  CellRange reaching(const Box& box) const {
    return grid_.overlapping({box.min() - slack_.max(), box.max() - slack_.min()});
  }
  CellRange confinedTo(const Box& box) const {
    return grid_.within({box.min() - slack_.min(), box.max() - slack_.max()});
  }

  std::uint8_t& at(const Index3& cell) { return marks_[grid_.offset(cell)]; }

  void mark(const CellRange& cells, std::uint8_t bits) {
    forEachRow(cells, [&](const Index3& first, int length) {
      std::uint8_t* row = &at(first);
      for (int i = 0; i < length; ++i) row[i] |= bits;
    });
  }

 private:
  Grid grid_;
  Box slack_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace blindplug
