#pragma once

#include <numbers>

#include "core/base/error.h"
#include "core/devices/calibration/calibrator.h"

namespace blindplug {

/// How a quantity is shown.
struct Unit {
  double per_si;
  int decimals;
  std::string_view symbol;

  std::string text(double si) const { return fmt::format("{:.{}f}{}", si * per_si, decimals, symbol); }
};

inline constexpr Unit kInNewtons{1, 2, " N"};
inline constexpr Unit kInNewtonMetres{1, 3, " N m"};
inline constexpr Unit kInMillimetres{1000, 2, " mm"};
inline constexpr Unit kInDegrees{180 / std::numbers::pi, 1, "°"};

constexpr double fromDegrees(double degrees) {
  return degrees / kInDegrees.per_si;
}

/// What a step found, and the one place where a poor fit is refused.
struct Report {
  std::vector<Finding> findings;

  void note(std::string name, double value, const Unit& unit) {
    findings.push_back({std::move(name), unit.text(value), ""});
  }

  /// Throws Error, ending with `advice`, unless `value` is within `limit`.
  void require(std::string name, double value, double limit, const Unit& unit, std::string_view advice) {
    if (!(value <= limit))
      throw Error("{} is {}, but may be at most {}. {}", name, unit.text(value), unit.text(limit), advice);
    findings.push_back({std::move(name), unit.text(value), "at most " + unit.text(limit)});
  }
};

}  // namespace blindplug
