#include "core/base/json_reader.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace blindplug {

Json parseJson(std::string_view text, const std::string& source) {
  constexpr int kMaxDepth = 32;
  constexpr std::size_t kMaxKeys = 256;        // finding a key is linear in an ordered object
  std::vector<std::vector<std::string>> keys;  // of each object now open
  const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kMaxDepth) throw Error("{}: is nested more than {} levels deep.", source, kMaxDepth);
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key) {
      const auto& key = parsed.get_ref<const std::string&>();
      if (std::ranges::count(keys.back(), key) > 0)
        throw Error("{}: \"{}\" is given twice. Keep one.", source, key);
      if (keys.back().size() == kMaxKeys)
        throw Error("{}: an object has more than {} keys.", source, kMaxKeys);
      keys.back().push_back(key);
    }
    return true;
  };
  try {
    return Json::parse(text, check, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error at line …"
    throw Error("{}: is not valid JSON: {:.200}", source, what.substr(what.find("] ") + 2));
  }
}

std::string jsonText(const Json& json, bool indented) {
  return json.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json toJson(const Eigen::Ref<const Eigen::VectorXd>& numbers) {
  return std::vector<double>(numbers.begin(), numbers.end());
}

JsonReader::JsonReader(const Json& value, std::string source, std::string path)
    : value_(&value), source_(std::move(source)), path_(std::move(path)) {}

JsonReader JsonReader::operator[](std::string_view key) const {
  if (!has(key)) throw Error("{}: {} is missing.", source_, pathTo(key));
  return {value_->at(std::string(key)), source_, pathTo(key)};
}

bool JsonReader::has(std::string_view key) const {
  if (!value_->is_object()) expected("an object in { }");
  const auto found = value_->find(std::string(key));
  return found != value_->end() && !found->is_null();
}

std::vector<JsonReader> JsonReader::items() const {
  if (!value_->is_array()) expected("a list in [ ]");
  std::vector<JsonReader> items;
  items.reserve(value_->size());
  for (const Json& item : *value_)
    items.emplace_back(item, source_, fmt::format("{}[{}]", path_, items.size()));
  return items;
}

std::vector<std::string> JsonReader::keys() const {
  if (!value_->is_object()) expected("an object in { }");
  std::vector<std::string> keys;
  for (const auto& item : value_->items()) keys.push_back(item.key());
  return keys;
}

void JsonReader::allowOnly(std::initializer_list<std::string_view> known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::find(known, key) == known.end()) {
      throw Error("{}: {} is not a known setting. Known here: {}.", source_, pathTo(key),
                  fmt::join(known, ", "));
    }
  }
}

void JsonReader::requireFormat(std::string_view format, int newest) const {
  if ((*this)["format"].text() != format) (*this)["format"].expected(fmt::format("\"{}\"", format));
  const int version = (*this)["version"].integer(1, std::numeric_limits<int>::max());
  if (version > newest) {
    throw Error("{}: has {} version {}, but this Blindplug reads up to version {}. Update Blindplug.",
                source_, format, version, newest);
  }
}

bool JsonReader::isText() const {
  return value_->is_string();
}

double JsonReader::number() const {
  if (!value_->is_number()) expected("a number");
  return value_->get<double>();
}

double JsonReader::number(double low, double high) const {
  if (number() < low || number() > high) expected(fmt::format("between {} and {}", low, high));
  return number();
}

int JsonReader::integer(int low, int high) const {
  if (number(low, high) != std::floor(number())) expected("a whole number");
  return static_cast<int>(number());
}

std::uint64_t JsonReader::seed() const {
  if (!value_->is_number_unsigned()) expected("a whole number from 0");
  return value_->get<std::uint64_t>();
}

bool JsonReader::flag() const {
  if (!value_->is_boolean()) expected("true or false");
  return value_->get<bool>();
}

std::string JsonReader::text() const {
  if (!value_->is_string()) expected("text in quotes");
  return value_->get<std::string>();
}

Eigen::VectorXd JsonReader::numbers(Eigen::Index count) const {
  if (!value_->is_array() || std::ssize(*value_) != count ||
      !std::all_of(value_->begin(), value_->end(), std::mem_fn(&Json::is_number))) {
    expected(fmt::format("a list of {} numbers", count));
  }
  Eigen::VectorXd numbers(count);
  std::transform(value_->begin(), value_->end(), numbers.begin(),
                 [](const Json& item) { return item.get<double>(); });
  return numbers;
}

void JsonReader::fail(const std::string& complaint) const {
  throw Error("{}: {} {}", source_, path_.empty() ? "the file" : path_, complaint);
}

void JsonReader::expected(const std::string& what) const {
  fail(fmt::format("is {:.60} but must be {}.", value_->dump(), what));
}

std::string JsonReader::pathTo(std::string_view key) const {
  return path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key);
}

}  // namespace blindplug
