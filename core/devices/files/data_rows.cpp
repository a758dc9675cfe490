#include "core/devices/files/data_rows.h"

#include <algorithm>

#include "core/base/error.h"

namespace blindplug {
namespace {

/// A spreadsheet's error, such as #DIV/0!, is none.
bool isComment(std::string_view first_cell) {
  return first_cell.starts_with('#') && !first_cell.ends_with('!') && !first_cell.ends_with('?') &&
         !isNotANumber(first_cell);
}

}  // namespace

DataRows::DataRows(RowSplitter before, Cells names, RecordedFile& file, std::stop_token stop)
    : rows_(std::move(before)), file_(file), stop_(std::move(stop)), cells_(file.name) {
  for (const std::string_view name : names)
    names_.push_back(fmt::format("{}{}", names_.size() + 1, name.empty() ? "" : " (" + inQuotes(name) + ")"));
}

void DataRows::forEach(const std::function<void()>& read, std::size_t spare_cells) {
  while (rows_.next()) {
    throwIfCancelled(stop_);
    if (isComment(rows_.cell(0))) continue;
    try {
      rows_.requireWellFormed(names_.size() + spare_cells, file_.name);
      read();
    } catch (const Error&) {
      if (!isCutOff()) throw;
      file_.notes.push_back(fmt::format("Line {}, the last, is cut off and is left out.", rows_.line()));
    }
  }
  cells_.requireClearDecimals();
  if (file_.rows == 0) throw Error("{}: has no rows of data.", file_.name);
  if (out_of_order_ > 0) {
    file_.notes.push_back(
        fmt::format("Left out for a time no later than the row before: {}.", counted(out_of_order_, "row")));
  }
}

bool DataRows::isCutOff() const {
  // An open quote may have swallowed many good rows.
  const std::string_view last = rows_.cells().back();
  const bool swallowed = last.find_first_of("\r\n") < last.find_last_not_of("\r\n") + 1;
  return rows_.atEnd() && !swallowed && (rows_.unfinished() || rows_.cells().size() < names_.size());
}

std::optional<double> DataRows::admit(double time, std::size_t values) {
  constexpr double kLongestDisorder = 0.1;  // [s]
  if (file_.rows == 0) first_time_ = time;
  const double elapsed = time - first_time_;
  if (elapsed < file_.duration - kLongestDisorder) {
    fail(fmt::format(
        "the time goes back by {:.6g} s. Sort the rows, or cut the file here if it holds two recordings.",
        file_.duration - elapsed));
  }
  if (!(elapsed <= RecordedFile::kLongestDuration)) {
    fail(fmt::format(
        "is {:.6g} s after the first row, and the limit is {} s. Check the time's unit, or cut the file.",
        elapsed, RecordedFile::kLongestDuration));
  }
  if (file_.rows > 0 && elapsed <= file_.duration) {
    ++out_of_order_;
    return std::nullopt;
  }
  values_ += std::max<std::int64_t>(static_cast<std::int64_t>(values), 1);
  if (values_ > RecordedFile::kMostValues) {
    fail(fmt::format(
        "here the file passes the limit of {} million poses and wrenches. Cut it, or export fewer bodies.",
        RecordedFile::kMostValues / 1'000'000));
  }
  ++file_.rows;
  return file_.duration = elapsed;
}

double DataRows::number(std::size_t column) {
  constexpr double kLargest = 9e18;  // fits 64 bits, and its square is finite
  const double value = cells_.number(rows_.cell(column), rows_.line(), names_.at(column));
  if (std::abs(value) > kLargest)
    fail(fmt::format("{} is too large to be a measurement. Correct or remove the row.", value));
  return value;
}

std::optional<Pose> DataRows::pose(const std::array<std::size_t, 7>& columns) {
  constexpr double kRounding = 0.02;
  const auto values = numbers(columns);
  if (!values || values->tail<4>().isZero(0))
    return std::nullopt;  // some drivers write zeros for a lost body
  const double length = values->tail<4>().norm();
  if (std::abs(length - 1) > kRounding)
    fail(fmt::format("the quaternion's length is {:.3g}, not 1. Check that these columns hold one.", length));
  return Pose{values->head<3>(), Rotation(Eigen::Vector4d(values->tail<4>()))};
}

std::optional<Wrench> DataRows::wrench(const std::array<std::size_t, 6>& columns) {
  const auto values = numbers(columns);
  return values ? std::optional(Wrench{values->head<3>(), values->tail<3>()}) : std::nullopt;
}

void DataRows::fail(const std::string& complaint) const {
  throw Error("{}: line {}: {}", file_.name, rows_.line(), complaint);
}

bool DataRows::fill(std::span<const std::size_t> columns, double* values) {
  const auto empty = [&](std::size_t column) { return rows_.cell(column).empty(); };
  const auto unknown = [&](std::size_t column) { return isNotANumber(rows_.cell(column)); };
  if (rows_.unfinished() && rows_.cells().size() < names_.size()) fail("is cut off.");
  if (std::ranges::all_of(columns, empty) || std::ranges::any_of(columns, unknown)) return false;
  std::ranges::transform(columns, values, [&](std::size_t column) { return number(column); });
  return true;
}

bool isNotANumber(std::string_view cell) {
  constexpr auto kSpellings = std::to_array<std::string_view>({"nan", "-nan", "na", "n/a", "#n/a", "null"});
  return cell.size() <= 4 && std::ranges::count(kSpellings, lowerCase(cell)) > 0;
}

void scaleWrenches(std::vector<TimedWrench>& wrenches, double force_in_si, double torque_in_si) {
  for (auto& [time, wrench] : wrenches) {
    if (wrench) wrench = Wrench{wrench->force * force_in_si, wrench->torque * torque_in_si};
  }
}

}  // namespace blindplug
