#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace blindplug {

template <typename Enum>
using Named = std::pair<Enum, std::string_view>;

/// How an enum is spelled in files and on the command line. Specialise it beside the enum,
/// as an array of Named.
template <typename Enum>
inline constexpr auto kNames = nullptr;

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
  for (const auto& [candidate, name] : kNames<Enum>) {
    if (candidate == value) return name;
  }
  return {};
}

/// ASCII letters in lower case; other bytes unchanged.
inline std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

/// The value spelled `text`, in any letter case.
template <typename Enum>
std::optional<Enum> fromName(std::string_view text) {
  for (const auto& [value, name] : kNames<Enum>) {
    if (name == lowerCase(text)) return value;
  }
  return std::nullopt;
}

/// "1 fit", "3 fits".
inline std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// "a, b, c", for messages.
template <typename Enum>
std::string listOfNames() {
  std::string list;
  for (const auto& named : kNames<Enum>) list.append(list.empty() ? "" : ", ").append(named.second);
  return list;
}

}  // namespace blindplug
