#pragma once

#include <Eigen/Core>
#include <filesystem>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/base/names.h"

namespace blindplug {

using Json = nlohmann::ordered_json;

/// Parses JSON, allowing comments. Throws Error naming `source`, with the line and column.
Json parseJson(std::string_view text, const std::string& source);

/// Text to store or print, indented if asked, with a final newline.
std::string jsonText(const Json& json, bool indented = true);

Json toJson(const Eigen::Ref<const Eigen::VectorXd>& numbers);

/// Checked access to one value of a document, which must outlive it. Every accessor throws an Error that
/// names the file, the path to the value and what was expected there.
class JsonReader {
 public:
  JsonReader(const Json& value, std::string source, std::string path = "");

  JsonReader operator[](std::string_view key) const;
  bool has(std::string_view key) const;
  std::vector<JsonReader> items() const;
  std::vector<std::string> keys() const;

  /// Refuses other keys, so that a misspelt one is not silently ignored.
  void allowOnly(std::initializer_list<std::string_view> known) const;
  /// Refuses a document whose "format" is not `format`, or whose "version" is later than `newest`.
  void requireFormat(std::string_view format, int newest) const;

  bool isText() const;
  double number() const;
  double number(double low, double high) const;
  int integer(int low, int high) const;
  std::uint64_t seed() const;
  bool flag() const;
  std::string text() const;
  Eigen::VectorXd numbers(Eigen::Index count) const;

  template <typename Enum>
  Enum choice() const {
    const auto value = fromName<Enum>(text());
    if (!value) expected("one of " + listOfNames<Enum>());
    return *value;
  }

  /// Throws "FILE: PATH `complaint`".
  [[noreturn]] void fail(const std::string& complaint) const;

 private:
  [[noreturn]] void expected(const std::string& what) const;
  std::string pathTo(std::string_view key) const;

  const Json* value_;
  std::string source_;
  std::string path_;
};

}  // namespace blindplug
