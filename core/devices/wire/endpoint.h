#pragma once

#include <fmt/core.h>

#include <compare>
#include <cstdint>
#include <string>

namespace blindplug {

using Port = std::uint16_t;

/// An IPv4 address with its first number in the top byte, as QHostAddress takes it.
using Ipv4 = std::uint32_t;

struct Endpoint {
  Ipv4 address = 0;
  Port port = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0
  auto operator<=>(const Endpoint&) const = default;
};

/// "239.255.42.99".
inline std::string dotted(Ipv4 address) {
  return fmt::format("{}.{}.{}.{}", address >> 24U, address >> 16U & 0xFFU, address >> 8U & 0xFFU,
                     address & 0xFFU);
}

}  // namespace blindplug
