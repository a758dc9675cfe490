#include "core/base/rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/names.h"

namespace blindplug {

bool RowSplitter::next() {
  while (at_ < text_.size()) {
    line_ = next_line_;
    cells_.clear();
    if (separator_ == ' ') skipSeparator();
    do {
      const std::string_view cell = nextCell();
      if (cells_.size() < kMostCells) cells_.push_back(cell);
    } while (skipSeparator());
    skip('\r');
    skip('\n');
    ++next_line_;
    if (open_quote_ || !std::ranges::all_of(cells_, &std::string_view::empty)) return true;
  }
  return false;
}

void RowSplitter::requireWellFormed(std::size_t width, const std::string& file) const {
  if (open_quote_) throw Error("{}: line {}: a quote is opened but not closed.", file, line_);
  if (cells_.size() > width && filledWidth(cells_) > width) {
    throw Error(
        "{}: line {}: has {} cells but the header has {}. Name every column, and quote cells that hold the "
        "separator.",
        file, line_, filledWidth(cells_), width);
  }
}

bool RowSplitter::skip(char c) {
  const bool found = at_ < text_.size() && text_[at_] == c;
  at_ += found ? 1 : 0;
  return found;
}

bool RowSplitter::skipSeparator() {
  if (separator_ != ' ') return skip(separator_);
  at_ = std::min(text_.find_first_not_of(" \t", at_), text_.size());
  return !atEnd() && text_[at_] != '\n' && text_[at_] != '\r';
}

std::string_view RowSplitter::restOfCell() {
  const char other_separator = separator_ == ' ' ? '\t' : separator_;
  const std::string_view rest = text_.substr(at_);
  const auto* end = std::ranges::find_if(
      rest, [&](char c) { return c == separator_ || c == other_separator || c == '\n' || c == '\r'; });
  at_ += end - rest.begin();
  return withoutPadding({rest.begin(), end});
}

std::string_view RowSplitter::nextCell() {
  const std::string_view plain = restOfCell();
  if (!plain.starts_with('"')) return plain;

  const std::size_t first = plain.data() - text_.data() + 1;
  std::size_t close = text_.find('"', first);
  while (close < text_.size() && text_.substr(close).starts_with("\"\"")) close = text_.find('"', close + 2);
  const std::string_view quoted = text_.substr(first, close - first);
  const auto breaks =
      static_cast<int>(std::max(std::ranges::count(quoted, '\n'), std::ranges::count(quoted, '\r')));
  next_line_ += breaks;
  at_ = std::min(close, text_.size() - 1) + 1;
  const bool ends_at_quote = restOfCell().empty();
  open_quote_ = open_quote_ || close == std::string_view::npos || (breaks > 0 && !ends_at_quote);
  return ends_at_quote ? withoutPadding(quoted) : text_.substr(first - 1, at_ - first + 1);
}

std::string_view tableText(std::string_view bytes, const std::string& file) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (headOf(bytes).find('\0') != std::string_view::npos) {
    throw Error("{}: is not UTF-8 text; it may be UTF-16 or a workbook. Save it as \"CSV UTF-8\".", file);
  }
  return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string_view headOf(std::string_view text) {
  constexpr std::size_t kLongestHead = 4'000'000;
  return text.substr(0, kLongestHead);
}

std::optional<RowSplitter> findRow(std::string_view text,
                                   const std::function<bool(const RowSplitter&)>& matches) {
  for (const char separator : kSeparators) {
    RowSplitter head(headOf(text), separator);
    for (int tried = 0; tried <= kMostTitleRows && head.next(); ++tried) {
      if (!matches(head)) continue;
      RowSplitter rows(text, separator);
      for (int row = 0; row <= tried; ++row) rows.next();
      return rows;
    }
  }
  return std::nullopt;
}

std::string_view withoutPadding(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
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

std::string inQuotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("{:?}", text.substr(0, kLongest));
}

std::string columnKey(std::string_view name) {
  std::string key = lowerCase(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return key;
}

std::optional<std::size_t> findCell(Cells cells, std::string_view name) {
  const auto found = std::ranges::find(cells, columnKey(name), columnKey);
  return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

std::size_t filledWidth(Cells cells) {
  return cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), std::mem_fn(&std::string_view::empty));
}

}  // namespace blindplug
