#pragma once

#include <Eigen/Core>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"

namespace blindplug {

struct TableOptions {
  std::uintmax_t max_bytes = 256 * kMegabyte;
  /// Drops a last line that lacks its newline, so that a recording cut mid-write keeps every whole row.
  bool drop_unfinished_line = false;
  /// Reads an empty cell as NaN, rather than refusing it.
  bool gaps = false;
};

struct NumberTable {
  Eigen::MatrixXd
      values;  ///< (columns asked for) × (rows of the file), finite but for gaps; may have no rows
  std::vector<int> lines;  ///< the line of the file on which each row starts, counting from 1
};

/// Reads the named columns of a UTF-8 CSV file. A double written in its shortest form comes back exactly.
///
/// The header is the first row that has every name, whatever the order, letter case and spacing. Cells are
/// separated by commas, semicolons or tabs, and may be quoted. Decimals follow a point or a comma. Other
/// columns and empty rows are ignored. Anything else, and anything ambiguous, throws an Error that names the
/// file, the line, the column and the cause.
NumberTable readNumberTable(const std::filesystem::path& path, std::span<const std::string_view> columns,
                            const TableOptions& options = {});

/// A user's text as one CSV cell: quoted where needed, and never taken by a spreadsheet as a formula.
std::string csvText(std::string_view text);
/// The text again, from such a cell without its outer quotes.
std::string plainText(std::string_view cell);

}  // namespace blindplug
