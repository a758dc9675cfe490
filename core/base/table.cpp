#include "core/base/table.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/base/error.h"
#include "core/base/names.h"

namespace blindplug {
namespace {

constexpr std::string_view kSeparators = ",;\t";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr int kMaxTitleRows = 100;

std::string_view withoutPadding(std::string_view text) {
  while (!text.empty()) {
    if (text.front() == ' ' || text.front() == '\t') {
      text.remove_prefix(1);
    } else if (text.back() == ' ' || text.back() == '\t') {
      text.remove_suffix(1);
    } else if (text.starts_with(kNoBreakSpace)) {
      text.remove_prefix(kNoBreakSpace.size());
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(kNoBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

/// Splits text into rows of cells, which are views of it without their padding and outer quotes.
class RowSplitter {
 public:
  RowSplitter(std::string_view text, char separator) : text_(text), separator_(separator) {}

  /// Moves to the next row that is not empty. False at the end of the text.
  bool next() {
    while (at_ < text_.size()) {
      line_ = next_line_;
      cells_.clear();
      do {
        cells_.push_back(nextCell());
      } while (skip(separator_));
      skip('\r');
      skip('\n');
      ++next_line_;
      if (open_quote_ || !std::ranges::all_of(cells_, &std::string_view::empty)) return true;
    }
    return false;
  }

  const std::vector<std::string_view>& cells() const { return cells_; }
  int line() const { return line_; }
  /// A quote in this row was never closed, or was closed in the middle of a cell on a later line.
  bool openQuote() const { return open_quote_; }

 private:
  bool skip(char c) {
    const bool found = at_ < text_.size() && text_[at_] == c;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string_view restOfCell() {
    const std::string_view rest = text_.substr(at_);
    const auto* end =
        std::ranges::find_if(rest, [&](char c) { return c == separator_ || c == '\n' || c == '\r'; });
    at_ += end - rest.begin();
    return withoutPadding({rest.begin(), end});
  }

  std::string_view nextCell() {
    const std::string_view plain = restOfCell();
    if (!plain.starts_with('"')) return plain;

    const std::size_t first = plain.data() - text_.data() + 1;
    std::size_t close = text_.find('"', first);
    while (close < text_.size() && text_.substr(close).starts_with("\"\""))
      close = text_.find('"', close + 2);
    const std::string_view quoted = text_.substr(first, close - first);
    const auto breaks =
        static_cast<int>(std::max(std::ranges::count(quoted, '\n'), std::ranges::count(quoted, '\r')));
    next_line_ += breaks;
    at_ = std::min(close, text_.size() - 1) + 1;
    const bool ends_at_quote = restOfCell().empty();
    open_quote_ = open_quote_ || close == std::string_view::npos || (breaks > 0 && !ends_at_quote);
    return ends_at_quote ? withoutPadding(quoted) : text_.substr(first - 1, at_ - first + 1);
  }

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  int line_ = 0;
  int next_line_ = 1;
  bool open_quote_ = false;
  std::vector<std::string_view> cells_;
};

/// "Force X", "force_x" and "force-x" name the same column.
std::string columnKey(std::string_view name) {
  std::string key = lowerCase(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return key;
}

std::vector<std::string> columnKeys(std::span<const std::string_view> names) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), columnKey);
  return keys;
}

/// Finds the header, and so the separator. The result stands on the header's row.
RowSplitter findHeader(std::string_view text, std::span<const std::string_view> columns,
                       const std::string& file) {
  const std::vector<std::string> wanted = columnKeys(columns);
  std::vector<std::string_view> fewest_missing(columns.begin(), columns.end());
  int nearest_line = 0;
  for (const char separator : kSeparators) {
    RowSplitter rows(text, separator);
    for (int tried = 0; tried <= kMaxTitleRows && rows.next(); ++tried) {
      const std::vector<std::string> keys = columnKeys(rows.cells());
      std::vector<std::string_view> missing;
      for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (std::ranges::count(keys, wanted[i]) == 0) missing.push_back(columns[i]);
      }
      if (missing.empty()) return rows;
      if (missing.size() < fewest_missing.size()) {
        fewest_missing = missing;
        nearest_line = rows.line();
      }
    }
  }
  if (nearest_line == 0) {
    throw Error(
        "{}: has no header row. It needs one that names the columns {}, separated by commas, semicolons or "
        "tabs.",
        file, fmt::join(columns, ", "));
  }
  throw Error("{}: line {}: the header lacks {}. It needs the columns {}.", file, nearest_line,
              fmt::join(fewest_missing, ", "), fmt::join(columns, ", "));
}

/// Where in the header each wanted column is.
std::vector<std::size_t> findColumns(const RowSplitter& header, std::span<const std::string_view> columns,
                                     const std::string& file) {
  const std::vector<std::string> keys = columnKeys(header.cells());
  std::vector<std::size_t> places;
  for (const std::string_view column : columns) {
    if (std::ranges::count(keys, columnKey(column)) > 1) {
      throw Error("{}: line {}: the header names column {} twice. Rename or remove one.", file, header.line(),
                  column);
    }
    places.push_back(std::ranges::find(keys, columnKey(column)) - keys.begin());
  }
  return places;
}

std::optional<double> finiteNumber(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

/// Also takes what people and spreadsheets write: a decimal comma, a plus sign or a typographic minus.
std::optional<double> typedNumber(std::string_view text) {
  constexpr std::string_view kMinusSign = "−";
  std::string plain(text);
  if (plain.starts_with(kMinusSign)) plain.replace(0, kMinusSign.size(), "-");
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  std::ranges::replace(plain, ',', '.');
  return finiteNumber(plain);
}

/// Reads the cells of one file, and refuses it if its commas might be separating thousands.
class CellReader {
 public:
  explicit CellReader(const std::string& file) : file_(file) {}

  double number(std::string_view cell, int line, std::string_view column) {
    std::optional<double> number = finiteNumber(cell);
    if (!number) {
      number = typedNumber(cell);
      if (!number) {
        throw Error("{}: line {}, column {}: {} is not a finite number. Correct or remove the row.", file_,
                    line, column, cell.empty() ? "an empty cell" : fmt::format("\"{:.40}\"", cell));
      }
      if (const std::size_t comma = cell.find(','); comma != std::string_view::npos) {
        if (first_comma_.line == 0) first_comma_ = {cell, line, column};
        commas_are_decimal_ = commas_are_decimal_ || cell.size() - comma != 4 || std::abs(*number) < 1 ||
                              std::abs(*number) >= 1000;
      }
    }
    if (point_line_ == 0 && cell.find('.') != std::string_view::npos) point_line_ = line;
    return *number;
  }

  /// "1,234" is a fraction only if another number, such as "0,5", shows it, and none has a point.
  void requireClearDecimals() const {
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

 private:
  struct Place {
    std::string_view cell;
    int line = 0;
    std::string_view column;
  };

  const std::string& file_;
  Place first_comma_;
  int point_line_ = 0;
  bool commas_are_decimal_ = false;
};

/// How many cells there are, up to the last that is not empty.
std::size_t filledWidth(const std::vector<std::string_view>& cells) {
  return cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), std::mem_fn(&std::string_view::empty));
}

bool looksLikeFormula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

}  // namespace

NumberTable readNumberTable(const std::filesystem::path& path, std::span<const std::string_view> columns,
                            const TableOptions& options) {
  const std::string file = path.string();
  const std::string bytes = readFile(path, options.max_bytes);
  std::string_view text = bytes;
  if (options.drop_unfinished_line) text = text.substr(0, text.find_last_of("\r\n") + 1);
  if (text.find('\0') != std::string_view::npos) {
    throw Error("{}: is not UTF-8 text; it may be UTF-16 or a workbook. Save it as \"CSV UTF-8\".", file);
  }
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());

  RowSplitter rows = findHeader(text, columns, file);
  const std::vector<std::size_t> places = findColumns(rows, columns, file);
  const std::size_t width = rows.cells().size();
  CellReader reader(file);
  std::vector<double> numbers;
  NumberTable table;
  while (rows.next()) {
    const std::vector<std::string_view>& cells = rows.cells();
    if (rows.openQuote()) throw Error("{}: line {}: a quote is opened but not closed.", file, rows.line());
    if (filledWidth(cells) > width) {
      throw Error(
          "{}: line {}: has {} cells but the header has {}. Name every column, and quote cells that hold the "
          "separator.",
          file, rows.line(), filledWidth(cells), width);
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
      const std::string_view cell = places[i] < cells.size() ? cells[places[i]] : "";
      numbers.push_back(options.gaps && cell.empty() ? std::numeric_limits<double>::quiet_NaN()
                                                     : reader.number(cell, rows.line(), columns[i]));
    }
    table.lines.push_back(rows.line());
  }
  reader.requireClearDecimals();
  table.values = Eigen::MatrixXd::Map(numbers.data(), std::ssize(columns), std::ssize(table.lines));
  return table;
}

std::string csvText(std::string_view text) {
  const bool formula = looksLikeFormula(text);
  if (!formula && text.find_first_of(",;\t\r\n\"") == std::string_view::npos) return std::string(text);
  std::string cell = formula ? "\"'" : "\"";  // spreadsheets take what follows an apostrophe as text
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string plainText(std::string_view cell) {
  if (cell.starts_with('\'') && looksLikeFormula(cell.substr(1))) cell.remove_prefix(1);
  std::string text;
  for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) text += cell[i];
  return text;
}

}  // namespace blindplug
