#pragma once

// Text as rows of cells, as people and spreadsheets save it.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blindplug {

/// The separators to try, in order. A space stands for any run of spaces and tabs.
constexpr std::string_view kSeparators = ",;\t ";
/// How many rows may come before a header.
constexpr int kMostTitleRows = 100;

using Cells = std::span<const std::string_view>;

/// Splits text into rows of cells, which are views of it without their padding and outer quotes.
class RowSplitter {
 public:
  static constexpr std::size_t kMostCells = 100'000;  ///< further cells of a row are not kept

  RowSplitter(std::string_view text, char separator) : text_(text), separator_(separator) {}

  /// Moves to the next row that is not empty. False at the end of the text.
  bool next();

  Cells cells() const { return cells_; }
  /// Empty beyond the end of the row.
  std::string_view cell(std::size_t column) const { return column < cells_.size() ? cells_[column] : ""; }
  /// On which the row starts, counting from 1.
  int line() const { return line_; }
  char separator() const { return separator_; }
  /// Whether the text ends with this row.
  bool atEnd() const { return at_ == text_.size(); }
  /// Whether the text ends in this row, before its line does.
  bool unfinished() const { return atEnd() && !text_.ends_with('\n') && !text_.ends_with('\r'); }

  /// Throws Error if a quote is left open, or if there are cells beyond the header's `width`.
  void requireWellFormed(std::size_t width, const std::string& file) const;

 private:
  bool skip(char c);
  bool skipSeparator();
  std::string_view restOfCell();
  std::string_view nextCell();

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  int line_ = 0;
  int next_line_ = 1;
  bool open_quote_ = false;  ///< never closed, or closed in the middle of a cell on a later line
  std::vector<std::string_view> cells_;
};

/// The bytes without a byte-order mark. Throws Error if they are not text.
std::string_view tableText(std::string_view bytes, const std::string& file);

/// As much of the text as a title and a header can take up.
std::string_view headOf(std::string_view text);

/// Stands on the first row near the top that `matches`, under whichever separator makes it do so.
std::optional<RowSplitter> findRow(std::string_view text,
                                   const std::function<bool(const RowSplitter&)>& matches);

std::string_view withoutPadding(std::string_view text);

/// The start of some text from a file, for a message: quoted, and with all that is not printable escaped.
std::string inQuotes(std::string_view text);

/// "Force X", "force_x" and "force-x" name the same column.
std::string columnKey(std::string_view name);

/// Where `name` is, by its key.
std::optional<std::size_t> findCell(Cells cells, std::string_view name);

/// How many cells there are, up to the last that is not empty.
std::size_t filledWidth(Cells cells);

}  // namespace blindplug
