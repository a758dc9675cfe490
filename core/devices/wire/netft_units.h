#pragma once

// The units that a Net F/T box can be set to. Each enumerator's value is the box's code for it.

#include <algorithm>
#include <cstdint>

#include "core/base/names.h"

namespace blindplug {
namespace netft {

enum class ForceUnit : std::uint8_t { Pound = 1, Newton, Kilopound, Kilonewton, Kilogram, Gram };
enum class TorqueUnit : std::uint8_t {
  PoundInch = 1,
  PoundFoot,
  NewtonMetre,
  NewtonMillimetre,
  KilogramCentimetre,
  KilonewtonMetre,
};

/// One unit in newtons.
inline double inSi(ForceUnit unit) {
  constexpr std::array kFactors = {4.4482216152605, 1.0, 4448.2216152605, 1000.0, 9.80665, 0.00980665};
  return kFactors.at(static_cast<std::size_t>(unit) - 1);
}

/// One unit in newton metres.
inline double inSi(TorqueUnit unit) {
  constexpr std::array kFactors = {0.112984829027617, 1.3558179483314, 1.0, 0.001, 0.0980665, 1000.0};
  return kFactors.at(static_cast<std::size_t>(unit) - 1);
}

/// The unit spelled `text`, whatever its letter case, spaces and hyphens.
template <typename Unit>
std::optional<Unit> parseUnit(std::string_view text) {
  const auto bare = [](std::string_view spelling) {
    std::string letters = lowerCase(spelling);
    std::erase_if(letters, [](char c) { return c == ' ' || c == '-'; });
    return letters;
  };
  for (const auto& [unit, name] : kNames<Unit>) {
    if (bare(name) == bare(text)) return unit;
  }
  return std::nullopt;
}

}  // namespace netft

// As the box spells them. They have capitals, so read them with parseUnit rather than fromName.
template <>
inline constexpr auto kNames<netft::ForceUnit> =
    std::to_array<Named<netft::ForceUnit>>({{netft::ForceUnit::Pound, "lbf"},
                                            {netft::ForceUnit::Newton, "N"},
                                            {netft::ForceUnit::Kilopound, "klbf"},
                                            {netft::ForceUnit::Kilonewton, "kN"},
                                            {netft::ForceUnit::Kilogram, "kgf"},
                                            {netft::ForceUnit::Gram, "gf"}});

template <>
inline constexpr auto kNames<netft::TorqueUnit> =
    std::to_array<Named<netft::TorqueUnit>>({{netft::TorqueUnit::PoundInch, "lbf-in"},
                                             {netft::TorqueUnit::PoundFoot, "lbf-ft"},
                                             {netft::TorqueUnit::NewtonMetre, "Nm"},
                                             {netft::TorqueUnit::NewtonMillimetre, "Nmm"},
                                             {netft::TorqueUnit::KilogramCentimetre, "kgf-cm"},
                                             {netft::TorqueUnit::KilonewtonMetre, "kNm"}});

}  // namespace blindplug
