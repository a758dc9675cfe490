#pragma once

#include <stop_token>

#include "core/base/numbers.h"
#include "core/devices/files/recorded_file.h"

namespace blindplug {

/// What all formats share below their headers: the walk over the rows, numbers and gaps, the order of time
/// and the limits. Its errors name the file and the line.
class DataRows {
 public:
  /// `before` stands before the first row of data. `names` are the header's cells. `file` must outlive this.
  DataRows(RowSplitter before, Cells names, RecordedFile& file, std::stop_token stop);

  /// Calls `read` on each row. It parses all that it needs, then asks `admit`, and only then stores it. A
  /// last row that it throws Error for is taken to be cut off, and is left out. A row may be wider than the
  /// header by `spare_cells`.
  void forEach(const std::function<void()>& read, std::size_t spare_cells = 0);

  /// Counts a row of so many poses and wrenches at `time` [s, on any clock], and gives the time since the
  /// first row. Gives none for a row that repeats a time or came slightly out of order.
  std::optional<double> admit(double time, std::size_t values);

  const RowSplitter& row() const { return rows_; }
  double number(std::size_t column);
  /// From the columns of x, y, z, qx, qy, qz, qw. None in a gap.
  std::optional<Pose> pose(const std::array<std::size_t, 7>& columns);
  /// From the columns of fx, fy, fz, tx, ty, tz, as written. None in a gap.
  std::optional<Wrench> wrench(const std::array<std::size_t, 6>& columns);
  /// None in a gap: if all the cells are empty, or any is NaN.
  template <std::size_t Count>
  std::optional<Eigen::Vector<double, Count>> numbers(const std::array<std::size_t, Count>& columns) {
    Eigen::Vector<double, Count> values;
    return fill(columns, values.data()) ? std::optional(values) : std::nullopt;
  }

  /// Throws "FILE: line N: `complaint`".
  [[noreturn]] void fail(const std::string& complaint) const;

 private:
  bool fill(std::span<const std::size_t> columns, double* values);
  bool isCutOff() const;

  RowSplitter rows_;
  std::vector<std::string> names_;
  RecordedFile& file_;
  std::stop_token stop_;
  CellReader cells_;
  double first_time_ = 0;
  std::int64_t values_ = 0;
  std::int64_t out_of_order_ = 0;
};

/// Whether the cell says that it has no number, as "nan" does.
bool isNotANumber(std::string_view cell);

/// Turns wrenches that are in these units into N and N m.
void scaleWrenches(std::vector<TimedWrench>& wrenches, double force_in_si, double torque_in_si);

}  // namespace blindplug
