#include "core/devices/files/motive_header.h"

#include "core/base/error.h"

namespace blindplug {

MotiveHeader::MotiveHeader(RowSplitter& rows, const std::string& file) {
  constexpr std::size_t kFirstAssetColumn = 2;
  std::vector<RowSplitter> labels;  // type, name, id, perhaps parent, and quantity
  for (int count = 0; columnKey(rows.cell(0)) != "frame"; ++count) {
    if (rows.cell(0).empty()) {
      labels.push_back(rows);
    } else {
      settings.insert(settings.end(), rows.cells().begin(), rows.cells().end());  // notes may span lines
    }
    if (count == kMostTitleRows || !rows.next()) {
      throw Error(
          "{}: begins as a Motive export, but has no row that begins with \"Frame\". Export it again, with "
          "headers.",
          file);
    }
  }
  const std::size_t width = filledWidth(rows.cells());
  if (width < kFirstAssetColumn || (width > kFirstAssetColumn && labels.size() < 3)) {
    throw Error(
        "{}: line {}: the header lacks the time, or the rows that give each column's type, name and "
        "quantity. "
        "Export it again, with headers.",
        file, rows.line());
  }
  std::map<std::tuple<std::string, std::string_view, std::string_view>, std::size_t> known;
  for (std::size_t column = kFirstAssetColumn; labels.size() >= 3 && column < rows.cells().size(); ++column) {
    const std::string type = columnKey(labels.front().cell(column));
    if (type.empty()) continue;
    const std::string_view name = labels[1].cell(column);
    const std::string_view id = labels.size() > 3 ? labels[2].cell(column) : "";
    const auto [asset, added] = known.try_emplace({type, name, id}, assets.size());
    if (added) assets.push_back({type, name, id, column, {}});
    assets[asset->second].columns.emplace(
        columnKey(labels.back().cell(column)) + columnKey(rows.cell(column)), column);
  }
}

std::string_view MotiveHeader::setting(std::string_view key) const {
  const std::optional<std::size_t> place = findCell(settings, key);
  return place && *place + 1 < settings.size() ? settings[*place + 1] : "";
}

}  // namespace blindplug
