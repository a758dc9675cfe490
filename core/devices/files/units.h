#pragma once

#include <array>
#include <span>

#include "core/base/names.h"

namespace blindplug {

enum class Dimension { Time, Length, Force, Torque };

template <>
inline constexpr auto kNames<Dimension> = std::to_array<Named<Dimension>>({{Dimension::Time, "time"},
                                                                           {Dimension::Length, "length"},
                                                                           {Dimension::Force, "force"},
                                                                           {Dimension::Torque, "torque"}});

struct Unit {
  std::string_view name;
  double in_si = 1;

  bool operator==(const Unit&) const = default;
};

/// The SI unit comes first.
std::span<const Unit> unitsOf(Dimension dimension);

/// By its symbol or its name in words, whatever the letter case and punctuation.
std::optional<Unit> findUnit(Dimension dimension, std::string_view text);

/// The same, but throws Error, which begins with `place`, if there is none.
Unit requireUnit(Dimension dimension, std::string_view text, const std::string& place);

}  // namespace blindplug
