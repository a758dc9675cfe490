#include "core/base/table.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/rows.h"

namespace blindplug {
namespace {

/// Finds the header, and so the separator. The result stands on the header's row.
RowSplitter findHeader(std::string_view text, Cells columns, const std::string& file) {
  std::vector<std::string_view> fewest_missing(columns.begin(), columns.end());
  int nearest_line = 0;
  const std::optional<RowSplitter> header = findRow(text, [&](const RowSplitter& row) {
    std::vector<std::string_view> missing(columns.begin(), columns.end());
    std::erase_if(missing, [&](std::string_view column) { return findCell(row.cells(), column); });
    if (missing.size() < fewest_missing.size()) {
      fewest_missing = missing;
      nearest_line = row.line();
    }
    return missing.empty();
  });
  if (header) return *header;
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
std::vector<std::size_t> findColumns(const RowSplitter& header, Cells columns, const std::string& file) {
  std::vector<std::size_t> places;
  for (const std::string_view column : columns) {
    places.push_back(*findCell(header.cells(), column));
    if (findCell(header.cells().subspan(places.back() + 1), column)) {
      throw Error("{}: line {}: the header names column {} twice. Rename or remove one.", file, header.line(),
                  column);
    }
  }
  return places;
}

bool looksLikeFormula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos &&
         std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

}  // namespace

NumberTable readNumberTable(const std::filesystem::path& path, std::span<const std::string_view> columns,
                            const TableOptions& options) {
  const std::string file = path.string();
  const std::string bytes = readFile(path, options.max_bytes);
  std::string_view text = tableText(bytes, file);
  if (options.drop_unfinished_line) text = text.substr(0, text.find_last_of("\r\n") + 1);

  RowSplitter rows = findHeader(text, columns, file);
  const std::vector<std::size_t> places = findColumns(rows, columns, file);
  const std::size_t width = rows.cells().size();
  CellReader reader(file);
  std::vector<double> numbers;
  NumberTable table;
  while (rows.next()) {
    rows.requireWellFormed(width, file);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const std::string_view cell = rows.cell(places[i]);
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
