#include "core/devices/files/column_names.h"

#include <algorithm>

#include "core/base/numbers.h"

namespace blindplug {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isAmong(std::string_view word, Words words) {
  return std::ranges::find(words, word) != words.end();
}

bool endsInAny(std::string_view word, Words endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

bool namesUnit(std::string_view text) {
  return std::ranges::any_of(kNames<Dimension>,
                             [&](const auto& named) { return findUnit(named.first, text).has_value(); });
}

/// The name's letters and digits in lower case, without its unit.
std::string bareName(std::string_view name) {
  const std::string_view unit = unitIn(name);
  std::string bare = lowerCase(unit.empty() ? name : name.substr(0, unit.data() - name.data()));
  std::erase_if(bare, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return bare;
}

/// The field for x of the vector that has this name, such as "pos" or "wrenchforce".
std::optional<Field> vectorNamed(std::string_view stem) {
  if (isAmong(stem, {"", "p"}) || endsInAny(stem, {"pos", "position", "translation"})) return Field::X;
  if (endsInAny(stem, {"torque", "moment", "tau"}) || isAmong(stem, {"t", "m"})) return Field::Tx;
  if (stem == "q" || endsInAny(stem, {"quat", "quaternion", "ori", "orientation", "rot", "rotation"}))
    return Field::Qx;
  if (stem == "f" || stem.ends_with("force")) return Field::Fx;
  return std::nullopt;
}

std::optional<Field> fieldOfBareName(std::string_view name) {
  if (isAmong(name,
              {"t", "time", "timestamp", "stamp", "sec", "secs", "seconds", "elapsed", "elapsedtime"}) ||
      endsInAny(name, {"headerstamp", "stampsec", "stampsecs"})) {
    return Field::Time;
  }
  if (endsInAny(name, {"nanosec", "nsec", "nsecs"})) return Field::Nanoseconds;
  const std::size_t axis = name.empty() ? std::string_view::npos : std::string_view("xyzw").find(name.back());
  if (axis == std::string_view::npos) return std::nullopt;
  const std::optional<Field> first = vectorNamed(name.substr(0, name.size() - 1));
  if (!first || (axis == 3 && first != Field::Qx)) return std::nullopt;
  return static_cast<Field>(static_cast<std::size_t>(*first) + axis);
}

std::optional<Field> fieldNamed(std::string_view name) {
  if (name.starts_with(kOrocosPose)) {
    constexpr std::array kOrder{Field::X, Field::Y, Field::Z, Field::Qw, Field::Qx, Field::Qy, Field::Qz};
    const auto number = plainNumber<std::size_t>(name.substr(kOrocosPose.size()));
    return number && *number < kOrder.size() ? std::optional(kOrder.at(*number)) : std::nullopt;
  }
  return fieldOfBareName(bareName(name));
}

}  // namespace

std::optional<Dimension> dimensionOf(Field field) {
  if (field == Field::Time) return Dimension::Time;
  if (field >= Field::Tx) return Dimension::Torque;
  if (field >= Field::Fx) return Dimension::Force;
  if (field >= Field::X && field <= Field::Z) return Dimension::Length;
  return std::nullopt;
}

std::map<Field, std::size_t> guessPlaces(Cells header) {
  std::map<Field, std::vector<std::size_t>> candidates;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (const std::optional<Field> field = fieldNamed(header[column])) candidates[*field].push_back(column);
  }
  // Beside a quaternion and no force, as in SLAM benchmarks, tx is a translation.
  if (candidates.contains(Field::Qx) && !candidates.contains(Field::X) && !candidates.contains(Field::Fx)) {
    for (std::size_t axis = 0; axis < 3; ++axis)
      std::swap(candidates[kPoseFields.at(axis)], candidates[kWrenchFields.at(3 + axis)]);
  }
  std::map<Field, std::size_t> places;
  for (const auto& [field, columns] : candidates) {
    if (columns.size() == 1) places[field] = columns.front();
  }
  return places;
}

std::string_view unitIn(std::string_view name) {
  const std::size_t bracket = name.find_last_of("([");
  if (bracket != std::string_view::npos && (name.ends_with(')') || name.ends_with(']')))
    return withoutPadding(name.substr(bracket + 1, name.size() - bracket - 2));
  const std::size_t gap = name.find_last_of("_ /");
  if (gap == std::string_view::npos || !namesUnit(name.substr(gap + 1))) return {};
  return name.substr(gap + 1);
}

bool isUnit(std::string_view cell) {
  return namesUnit(cell.starts_with('(') || cell.starts_with('[') ? unitIn(cell) : cell);
}

}  // namespace blindplug
