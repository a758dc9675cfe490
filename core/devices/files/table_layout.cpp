#include "core/devices/files/table_layout.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/devices/files/column_names.h"
#include "core/devices/files/data_rows.h"

namespace blindplug {
namespace {

constexpr std::ptrdiff_t kNarrowest = 4;  // narrower rows may be titles

bool isNumeric(std::string_view cell) {
  return isNotANumber(cell) || typedNumber(cell);
}

bool isWord(std::string_view cell) {
  return !cell.empty() && !isNumeric(cell);
}

/// What the head of the text looks like under one separator. Rows count from 1, and 0 is none.
struct Survey {
  char separator = ',';
  std::ptrdiff_t numbers = 0;  ///< the most in any row
  std::size_t width = 0;       ///< of that row
  int header_row = 0;
  int unit_row = 0;
  int first_data_row = 0;
};

Survey survey(std::string_view head, char separator) {
  Survey found{separator};
  RowSplitter rows(head, separator);
  std::size_t known_names = 0;  // in the header
  for (int row = 1; row <= 2 * kMostTitleRows && rows.next(); ++row) {
    const Cells cells = rows.cells();
    const auto numbers = std::ranges::count_if(cells, isNumeric);
    const auto words = std::ranges::count_if(cells, isWord);
    const bool below_header = found.header_row > 0 && std::max(found.header_row, found.unit_row) == row - 1;
    if (numbers > words && numbers > found.numbers)
      std::tie(found.numbers, found.width) = std::pair(numbers, cells.size());
    if (found.first_data_row > 0) continue;
    if (numbers >= kNarrowest && (numbers > words || below_header)) {
      found.first_data_row = row;
      found.numbers = std::max(found.numbers, numbers);
    } else if (below_header && words > numbers &&
               (2 * std::ranges::count_if(cells, isUnit) > words ||
                guessPlaces(cells).size() < known_names)) {
      found.unit_row = row;
    } else if (words >= kNarrowest && words > numbers) {
      found.header_row = row;
      found.unit_row = 0;
      known_names = guessPlaces(cells).size();
    }
  }
  return found;
}

/// Some tools mark the header as a comment. Between spaces, the mark would pass for a column.
std::vector<std::string_view> labelsOf(const RowSplitter& row) {
  const bool marked = row.separator() == ' ' && (row.cell(0) == "#" || row.cell(0) == "%");
  return {row.cells().begin() + (marked ? 1 : 0), row.cells().end()};
}

}  // namespace

TableLayout findLayout(std::string_view text, const std::string& file) {
  std::vector<Survey> surveys;
  for (const char separator : kSeparators) surveys.push_back(survey(headOf(text), separator));
  const Survey best =
      std::ranges::max(surveys, {}, [](const Survey& s) { return std::pair(s.numbers, s.header_row > 0); });
  if (best.first_data_row == 0 && (best.header_row == 0 || best.numbers == 0)) {
    throw Error(
        "{}: has no rows of numbers near its top. It must be a Motive export, an ATI log, or a table of time "
        "with pose or wrench, separated by commas, semicolons, tabs or spaces.",
        file);
  }
  TableLayout layout{RowSplitter(text, best.separator), std::vector<std::string_view>(best.width), {}};
  const int rows_above =
      best.header_row > 0 ? std::max(best.header_row, best.unit_row) : best.first_data_row - 1;
  for (int row = 1; row <= rows_above; ++row) {
    layout.before_data.next();
    if (row == best.header_row) layout.header = labelsOf(layout.before_data);
    if (row == best.unit_row) layout.unit_row = labelsOf(layout.before_data);
  }
  return layout;
}

}  // namespace blindplug
