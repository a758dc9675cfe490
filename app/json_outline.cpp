#include "app/json_outline.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace blindplug {
namespace {

constexpr std::size_t kWidestLine = 100;

std::string printable(const std::string& text) {
  const std::string escaped = fmt::format("{:?}", text);
  return escaped.substr(1, escaped.size() - 2);
}

/// "duration_s" is "duration [s]".
std::string labelOf(std::string key) {
  for (const auto& [suffix, unit] : {std::pair<std::string_view, std::string_view>{"_s", " [s]"},
                                     {"_ms", " [ms]"},
                                     {"_ns", " [ns]"},
                                     {"_m", " [m]"},
                                     {"_n", " [N]"},
                                     {"_nm", " [N m]"},
                                     {"_hz", " [Hz]"},
                                     {"_xyzw", " (x, y, z, w)"}}) {
    if (key.ends_with(suffix)) key.replace(key.size() - suffix.size(), suffix.size(), unit);
  }
  std::ranges::replace(key, '_', ' ');
  return printable(key);
}

std::string inOneLine(const Json& value) {
  if (value.is_null() || (value.is_structured() && value.empty())) return "none";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_string()) return printable(value.get<std::string>());
  if (value.is_number_float()) return fmt::format("{:.12g}", value.get<double>());
  if (value.is_number()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& [key, item] : value.items())
    parts.push_back(value.is_object() ? labelOf(key) + " " + inOneLine(item) : inOneLine(item));
  return value.is_object() ? fmt::to_string(fmt::join(parts, "; "))
                           : fmt::format("({})", fmt::join(parts, ", "));
}

bool fitsOneLine(const Json& value, std::size_t used) {
  const auto is_word = [](const Json& item) {
    return item.is_number() || (item.is_string() && item.get<std::string>().find(' ') == std::string::npos);
  };
  if (value.is_array()) return std::ranges::all_of(value, is_word);
  const auto is_short = [](const Json& item) { return !item.is_object() && fitsOneLine(item, 0); };
  return !value.is_object() ||
         (std::ranges::all_of(value, is_short) && used + inOneLine(value).size() <= kWidestLine);
}

void appendOutline(const Json& parent, const std::string& indent, std::string& text) {
  for (const auto& [key, value] : parent.items()) {
    const std::string lead = indent + (parent.is_object() ? labelOf(key) + ":" : "-");
    if (fitsOneLine(value, lead.size())) {
      text += fmt::format("{} {}\n", lead, inOneLine(value));
    } else if (parent.is_object()) {
      text += lead + "\n";
      appendOutline(value, indent + "  ", text);
    } else {
      const std::size_t start = text.size();
      appendOutline(value, indent + "  ", text);
      text.replace(start, lead.size(), lead);
    }
  }
}

}  // namespace

std::string outlineOf(const Json& object) {
  std::string text;
  appendOutline(object, "", text);
  return text;
}

}  // namespace blindplug
