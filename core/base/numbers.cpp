#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/rows.h"

namespace blindplug {
namespace {

std::optional<double> finiteNumber(std::string_view text) {
  const std::optional<double> number = plainNumber<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace

std::optional<double> typedNumber(std::string_view text) {
  constexpr std::string_view kMinusSign = "−";
  std::string plain(text);
  if (plain.starts_with(kMinusSign)) plain.replace(0, kMinusSign.size(), "-");
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  std::ranges::replace(plain, ',', '.');
  return finiteNumber(plain);
}

double CellReader::number(std::string_view cell, int line, std::string_view column) {
  std::optional<double> number = finiteNumber(cell);
  if (!number) {
    number = typedNumber(cell);
    if (!number) {
      throw Error("{}: line {}, column {}: {} is not a finite number. Correct or remove the row.", file_,
                  line, column, cell.empty() ? "an empty cell" : inQuotes(cell));
    }
    if (const std::size_t comma = cell.find(','); comma != std::string_view::npos) {
      if (first_comma_.line == 0) first_comma_ = {std::string(cell), line, std::string(column)};
      commas_are_decimal_ = commas_are_decimal_ || cell.size() - comma != 4 || std::abs(*number) < 1 ||
                            std::abs(*number) >= 1000;
    }
  }
  if (point_line_ == 0 && cell.find('.') != std::string_view::npos) point_line_ = line;
  return *number;
}

void CellReader::requireClearDecimals() const {
  const auto& [cell, line, column] = first_comma_;
  if (line != 0 && point_line_ != 0) {
    throw Error(
        "{}: line {}, column {}: \"{}\" has a comma, but a number on line {} has a point. Use one decimal "
        "mark, and no thousands separators.",
        file_, line, column, cell, point_line_);
  }
  if (line != 0 && !commas_are_decimal_) {
    throw Error(
        "{}: line {}, column {}: the comma in \"{}\" could mark decimals or thousands. Use decimal points, "
        "and no thousands separators.",
        file_, line, column, cell);
  }
}

}  // namespace blindplug
