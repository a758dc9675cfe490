#pragma once

#include "core/base/rows.h"

namespace blindplug {

/// How a table of numbers that nothing is known of is laid out. It holds views of the text.
struct TableLayout {
  RowSplitter before_data;
  std::vector<std::string_view> header;    ///< as wide as the table; all empty if it has none
  std::vector<std::string_view> unit_row;  ///< the row under the header, if it gives units
};

/// Finds the separator, the header and the start of the data. Throws Error if the text is no table of
/// numbers.
TableLayout findLayout(std::string_view text, const std::string& file);

}  // namespace blindplug
