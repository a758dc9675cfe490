#include "core/devices/files/units.h"

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/base/rows.h"
#include "core/devices/wire/netft_units.h"

namespace blindplug {
namespace {

constexpr auto kTimeUnits = std::to_array<Unit>({{"s", 1}, {"ms", 1e-3}, {"us", 1e-6}, {"ns", 1e-9}});
constexpr auto kLengthUnits = std::to_array<Unit>({{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}});

/// Those of ATI's sensors, with the SI unit first.
template <typename BoxUnit>
std::vector<Unit> sensorUnits() {
  std::vector<Unit> units;
  for (const auto& [unit, name] : kNames<BoxUnit>)
    units.insert(inSi(unit) == 1 ? units.begin() : units.end(), {name, inSi(unit)});
  return units;
}

std::string symbolKey(std::string_view text) {
  static const std::map<std::string, std::string> symbols{
      {"sec", "s"},         {"second", "s"},      {"msec", "ms"},       {"millisecond", "ms"},
      {"µs", "us"},         {"μs", "us"},         {"usec", "us"},       {"microsecond", "us"},
      {"nsec", "ns"},       {"nanosecond", "ns"}, {"meter", "m"},       {"metre", "m"},
      {"centimeter", "cm"}, {"centimetre", "cm"}, {"millimeter", "mm"}, {"millimetre", "mm"},
      {"inch", "in"},       {"inche", "in"},      {"newton", "n"},      {"n·m", "nm"},
      {"n·mm", "nmm"},      {"lb", "lbf"},        {"lbin", "lbfin"},    {"lbft", "lbfft"}};
  std::string key = columnKey(text);
  std::erase_if(key, [](char c) { return c == '.' || c == '*'; });
  auto symbol = symbols.find(key);
  if (symbol == symbols.end() && key.ends_with('s')) symbol = symbols.find(key.substr(0, key.size() - 1));
  return symbol == symbols.end() ? key : symbol->second;
}

}  // namespace

std::span<const Unit> unitsOf(Dimension dimension) {
  static const std::vector<Unit> forces = sensorUnits<netft::ForceUnit>();
  static const std::vector<Unit> torques = sensorUnits<netft::TorqueUnit>();
  const std::array<std::span<const Unit>, 4> all{kTimeUnits, kLengthUnits, forces, torques};
  return all.at(static_cast<std::size_t>(dimension));
}

std::optional<Unit> findUnit(Dimension dimension, std::string_view text) {
  const std::span<const Unit> units = unitsOf(dimension);
  const auto found =
      std::ranges::find(units, symbolKey(text), [](const Unit& unit) { return columnKey(unit.name); });
  return found == units.end() ? std::nullopt : std::optional(*found);
}

Unit requireUnit(Dimension dimension, std::string_view text, const std::string& place) {
  if (const std::optional<Unit> unit = findUnit(dimension, text)) return *unit;
  std::string known;
  for (const Unit& unit : unitsOf(dimension)) known.append(known.empty() ? "" : ", ").append(unit.name);
  throw Error("{}: {} is no known unit of {}. Use one of {}.", place, inQuotes(text), nameOf(dimension),
              known);
}

}  // namespace blindplug
