#include "sim/workflow/study/study_cache.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "sim/workflow/experience_cache.h"

namespace blindplug {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// What is kept at `path`; what cannot be read there is made again.
template <typename Read, typename Make, typename Write>
auto kept(const std::filesystem::path& path, Read read, const Make& make, Write write) {
  try {
    return read(Json::from_cbor(readFile(path, 4000 * kMegabyte)));
  } catch (const std::exception&) {
    auto made = make();
    std::string bytes;
    Json::to_cbor(write(made), bytes);
    replaceFile(path, bytes);
    return made;
  }
}

Json stored(const Comparison& comparison) {
  Json trails = Json::array();
  for (const Trail& trail : comparison.trails) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(trail.points().data());
    trails.push_back(Json::binary(Bytes(first, first + trail.points().size() * sizeof(Eigen::Vector3f))));
  }
  return {{"rows", toCsv(comparison.rows)}, {"trails", trails}};
}

Comparison restored(const Json& json) {
  Comparison comparison{parseResults(json.at("rows").get<std::string>(), "the cache"), {}};
  for (const Json& trail : json.at("trails")) {
    std::vector<Eigen::Vector3f> points(trail.get_binary().size() / sizeof(Eigen::Vector3f));
    std::copy_n(trail.get_binary().begin(), points.size() * sizeof(Eigen::Vector3f),
                reinterpret_cast<std::uint8_t*>(points.data()));
    comparison.trails.emplace_back(std::move(points));
  }
  return comparison;
}

}  // namespace

StudyCache::StudyCache(const std::filesystem::path& folder, const std::string& inputs)
    : folder_(folder / fmt::format("{:016x}", programHash() ^ std::hash<std::string>()(inputs))) {
  createFolder(folder_);
}

LearnedPolicy StudyCache::policy(const std::string& name, const std::function<LearnedPolicy()>& make) const {
  return kept(
      folder_ / (name + ".policy"),
      [&](const Json& json) { return readLearnedPolicy(JsonReader(json, name), name); }, make,
      [](const LearnedPolicy& policy) { return toJson(policy); });
}

Comparison StudyCache::comparison(const std::string& name, const std::function<Comparison()>& make) const {
  return kept(folder_ / (name + ".rows"), restored, make, stored);
}

}  // namespace blindplug
