#include "core/devices/files/columns.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/devices/files/column_names.h"

namespace blindplug {
namespace {

/// None if the user leaves the field out.
std::optional<std::size_t> chosenPlace(Cells header, Field field, const std::string& choice,
                                       const std::string& file) {
  if (const auto number = plainNumber<std::size_t>(choice)) {
    if (*number > header.size())
      throw Error("{}: has {}, so column {} cannot be {}.", file, counted(header.size(), "column"), *number,
                  nameOf(field));
    return *number == 0 ? std::nullopt : std::optional(*number - 1);
  }
  const std::optional<std::size_t> place = findCell(header, choice);
  if (!place || findCell(header.subspan(*place + 1), choice)) {
    throw Error("{}: has {} column named {}. Give {} its column's number, counting from 1.", file,
                place ? "more than one" : "no", inQuotes(choice), nameOf(field));
  }
  return place;
}

std::map<Field, std::size_t> choosePlaces(Cells header, const ColumnChoices& choices,
                                          const std::string& file) {
  std::map<Field, std::size_t> places = guessPlaces(header);
  for (const auto& [field, choice] : choices.columns) places.erase(field);
  for (const auto& [field, choice] : choices.columns) {
    const std::optional<std::size_t> place = chosenPlace(header, field, choice, file);
    if (!place) continue;
    const auto rival = std::ranges::find(places, *place, &decltype(places)::value_type::second);
    if (rival != places.end() && choices.columns.contains(rival->first))
      throw Error("{}: column {} cannot be both {} and {}.", file, *place + 1, nameOf(rival->first),
                  nameOf(field));
    if (rival != places.end()) places.erase(rival);
    places[field] = *place;
  }
  return places;
}

std::string_view statedUnit(Cells header, Cells unit_row, std::size_t place) {
  if (place >= unit_row.size() || unit_row[place].empty() || unit_row[place] == "-")
    return unitIn(header[place]);
  return unit_row[place].ends_with(')') || unit_row[place].ends_with(']') ? unitIn(unit_row[place])
                                                                          : unit_row[place];
}

}  // namespace

ColumnChoices parseColumnChoices(std::string_view text) {
  ColumnChoices choices;
  for (RowSplitter rows(text, ','); rows.next();) {
    for (const std::string_view pair : rows.cells()) {
      const std::size_t equals = std::min(pair.find('='), pair.size());
      const std::string_view key = withoutPadding(pair.substr(0, equals));
      const std::string_view value = withoutPadding(pair.substr(std::min(equals + 1, pair.size())));
      if (const auto dimension = fromName<Dimension>(key)) {
        choices.units[*dimension] = requireUnit(*dimension, value, std::string(key));
      } else if (const auto field = fromName<Field>(key); field && !value.empty()) {
        choices.columns[*field] = value;
      } else {
        throw Error("{} is not FIELD=COLUMN for one of {}, nor QUANTITY=UNIT for one of {}.", inQuotes(pair),
                    listOfNames<Field>(), listOfNames<Dimension>());
      }
    }
  }
  return choices;
}

Unit ColumnMap::unit(Dimension dimension) const {
  return units.contains(dimension) ? units.at(dimension) : unitsOf(dimension).front();
}

bool ColumnMap::hasAny(std::span<const Field> fields) const {
  return std::ranges::any_of(fields, [&](Field field) { return places.contains(field); });
}

std::vector<Field> ColumnMap::missing() const {
  const bool pose = hasAny(kPoseFields);
  const bool wrench = hasAny(kWrenchFields);
  std::vector<Field> needed{Field::Time};
  if (pose || !wrench) needed.insert(needed.end(), kPoseFields.begin(), kPoseFields.end());
  if (wrench || !pose) needed.insert(needed.end(), kWrenchFields.begin(), kWrenchFields.end());
  std::erase_if(needed, [&](Field field) { return places.contains(field); });
  return needed;
}

std::string ColumnMap::text() const {
  std::vector<std::string> pairs;
  std::map<Dimension, Unit> used;
  for (const auto& [field, place] : places) {
    pairs.push_back(fmt::format("{}={}", nameOf(field), place + 1));
    if (const auto dimension = dimensionOf(field)) used[*dimension] = unit(*dimension);
  }
  for (const auto& [dimension, unit] : used)
    pairs.push_back(fmt::format("{}={}", nameOf(dimension), unit.name));
  return fmt::to_string(fmt::join(pairs, ","));
}

ColumnMap mapColumns(Cells header, Cells unit_row, const ColumnChoices& choices, const std::string& file) {
  ColumnMap map{choosePlaces(header, choices, file), choices.units};
  for (const auto& [field, place] : map.places) {
    const std::optional<Dimension> dimension = dimensionOf(field);
    const std::string_view stated = statedUnit(header, unit_row, place);
    if (!dimension || stated.empty() || choices.units.contains(*dimension)) continue;
    const std::string column = fmt::format("{}: column {}", file, place + 1);
    const Unit unit = requireUnit(*dimension, stated, column);
    if (map.units.emplace(*dimension, unit).first->second != unit) {
      throw Error("{} is in {}, but another is in {}. Give each {} the same unit.", column, unit.name,
                  map.unit(*dimension).name, nameOf(*dimension));
    }
  }
  return map;
}

}  // namespace blindplug
