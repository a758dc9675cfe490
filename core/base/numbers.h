#pragma once

// Numbers in tables, whatever the locale.

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace blindplug {

/// The number that the whole of `text` spells, in the plain form that programs write.
template <typename Number, typename... Base>
std::optional<Number> plainNumber(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// A finite number, also as people and spreadsheets write it: with a decimal comma, a plus sign or a
/// typographic minus.
std::optional<double> typedNumber(std::string_view text);

/// Reads the cells of one file, and refuses it if its commas might be separating thousands.
class CellReader {
 public:
  explicit CellReader(std::string file) : file_(std::move(file)) {}

  /// Throws Error unless the cell holds a finite number.
  double number(std::string_view cell, int line, std::string_view column);

  /// "1,234" is a fraction only if another number, such as "0,5", shows it, and none has a point.
  void requireClearDecimals() const;

 private:
  struct Place {
    std::string cell;
    int line = 0;
    std::string column;
  };

  std::string file_;
  Place first_comma_;
  int point_line_ = 0;
  bool commas_are_decimal_ = false;
};

}  // namespace blindplug
