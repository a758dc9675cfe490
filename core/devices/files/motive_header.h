#pragma once

#include "core/devices/files/recorded_file.h"

namespace blindplug {

/// The rows of a Motive export above its data. It holds views of the text.
struct MotiveHeader {
  /// The columns of one body, marker or bone.
  struct Asset {
    std::string type;  ///< as a column key: "rigidbody"
    std::string_view name;
    std::string_view id;
    std::size_t first_column = 0;
    std::map<std::string, std::size_t> columns;  ///< by quantity and axis, as a column key: "positionx"
  };

  /// `rows` stands on the first line, and is left on the last, which begins with "Frame". Throws Error.
  MotiveHeader(RowSplitter& rows, const std::string& file);

  /// Empty if the first line does not have it.
  std::string_view setting(std::string_view key) const;

  std::vector<std::string_view> settings;  ///< key, value, key, value
  std::vector<Asset> assets;               ///< from left to right
};

}  // namespace blindplug
