#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace blindplug {

/// The version of NatNet's bitstream, which decides the layout of frames and model definitions.
struct NatNetVersion {
  int major = 0;
  int minor = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0
  auto operator<=>(const NatNetVersion&) const = default;

  bool atLeast(int other_major, int other_minor) const {
    return *this >= NatNetVersion{other_major, other_minor};
  }
  /// "2.10".
  std::string text() const { return std::to_string(major) + "." + std::to_string(minor); }
};

constexpr NatNetVersion kOldestNatNet{2, 5};

/// "3.0" or "4.1.0.0"; nothing if it is not a version from 2.5 on.
std::optional<NatNetVersion> parseNatNetVersion(std::string_view text);

}  // namespace blindplug
