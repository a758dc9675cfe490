#include "core/workspace/workspace.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/policies/built_in.h"
#include "core/scene/scene_json.h"
#include "core/workspace/scene_names.h"

namespace blindplug {
namespace {

namespace fs = std::filesystem;

constexpr auto kDemos = "demos";
constexpr auto kPolicies = "policies";
constexpr auto kScenes = "scenes";
constexpr auto kTrash = "trash";
constexpr auto kCalibrationFile = "calibration.json";

/// The names, without the extension, of the visible files that have it.
std::vector<std::string> stemsIn(const fs::path& folder, std::string_view extension) {
  std::vector<std::string> stems;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    const std::string stem = entry.path().stem();
    if (entry.path().extension() == extension && !stem.starts_with('.')) stems.push_back(stem);
  }
  if (error && error != std::errc::no_such_file_or_directory)
    throw Error("{}: cannot be read: {}.", folder.string(), error.message());
  std::ranges::sort(stems);
  return stems;
}

template <typename Read>
auto loadDocument(const fs::path& folder, const std::string& stem, std::uintmax_t max_bytes, Read read) {
  const fs::path path = folder / (stem + ".json");
  const Json json = parseJson(readFile(path, max_bytes), path);
  return read(JsonReader(json, path), stem);
}

template <typename Item, typename Load>
Listing<Item> listFolder(const fs::path& folder, Load load) {
  Listing<Item> listing;
  for (const std::string& stem : stemsIn(folder, ".json")) {
    try {
      listing.items.push_back(load(stem));
    } catch (const Error& error) {
      listing.problems.emplace_back(error.what());
    }
  }
  return listing;
}

/// The description goes last, so that a move cut short can be done again.
void moveDemonstration(const std::string& id, const fs::path& from, const fs::path& to) {
  createFolder(to);
  for (const std::string& name : {id + ".csv", id + ".json"}) {
    std::error_code error;
    fs::rename(from / name, to / name, error);
    const bool no_samples = name.ends_with(".csv") && error == std::errc::no_such_file_or_directory;
    if (error && !no_samples)
      throw Error("{}: cannot be moved to {}: {}.", (from / name).string(), to.string(), error.message());
  }
}

/// Replaces the file, keeping any that was there in `trash` under a name of its own.
void replaceKeeping(const fs::path& path, std::string_view bytes, const fs::path& trash) {
  if (std::error_code absent; exists(path, absent)) {
    createFolder(trash);
    replaceFile(trash / fmt::format("{}-{}.json", path.stem().string(), uniqueName()),
                readFile(path, 256 * kMegabyte));
  }
  createFolder(path.parent_path());
  replaceFile(path, bytes);
}

/// The document is edited rather than rewritten, so that notes which users have added to it survive.
void editDescription(const fs::path& folder, const std::string& id, const std::function<void(Json&)>& edit) {
  const fs::path path = folder / (id + ".json");
  Json json = parseJson(readFile(path, kMegabyte), path);
  readDemonstration(JsonReader(json, path), id);
  edit(json);
  replaceFile(path, jsonText(json));
}

[[noreturn]] void refuseBuiltInName(const std::string& name) {
  throw Error("\"{}\" is a built-in policy. Choose another name.", name);
}

}  // namespace

Workspace::Workspace(fs::path folder) : folder_(std::move(folder)) {
  if (folder_.empty()) throw Error("The workspace's path is empty. Name a folder.");
  if (std::error_code absent; exists(folder_, absent) && !is_directory(folder_, absent)) {
    throw Error("{}: is a file, but a workspace is a folder.", folder_.string());
  }
}

bool Workspace::isEmpty() const {
  return stemsIn(folder_ / kDemos, ".json").empty() && stemsIn(folder_ / kPolicies, ".json").empty();
}

Listing<Demonstration> Workspace::demonstrations() const {
  // Samples are listed first: a recorder writes the description before them.
  const std::vector<std::string> with_samples = stemsIn(folder_ / kDemos, ".csv");
  auto listing = listFolder<Demonstration>(folder_ / kDemos, [&](const std::string& id) {
    Demonstration demonstration = this->demonstration(id);
    if (std::error_code ignored; demonstration.outcome && !exists(samplesFile(id), ignored)) {
      throw Error("{}: is missing, though its description is there.", samplesFile(id).string());
    }
    return demonstration;
  });
  for (const std::string& id : with_samples) {
    if (std::error_code ignored;
        !exists(folder_ / kDemos / (id + ".json"), ignored) && exists(samplesFile(id), ignored)) {
      listing.problems.push_back(
          fmt::format("{}: its description, {}.json, is missing.", samplesFile(id).string(), id));
    }
  }
  return listing;
}

Demonstration Workspace::demonstration(const std::string& id) const {
  return loadDocument(folder_ / kDemos, id, kMegabyte, readDemonstration);
}

fs::path Workspace::samplesFile(const std::string& id) const {
  return folder_ / kDemos / (id + ".csv");
}

void Workspace::save(const Demonstration& demonstration) const {
  createFolder(folder_ / kDemos);
  replaceFile(folder_ / kDemos / (demonstration.id + ".json"), jsonText(toJson(demonstration)));
}

void Workspace::setExcluded(const std::string& id, bool excluded) const {
  editDescription(folder_ / kDemos, id, [excluded](Json& json) {
    json["excluded"] = excluded;
    if (json.contains("trim") && json["trim"].is_object())
      json["trim"]["excludes"] = false;  // the user has decided now
  });
}

void Workspace::saveTrim(const Demonstration& demonstration) const {
  editDescription(folder_ / kDemos, demonstration.id, [now = toJson(demonstration)](Json& json) {
    json.erase("trim");
    for (const char* key : {"version", "excluded", "trim"}) {
      if (now.contains(key)) json[key] = now[key];
    }
  });
}

void Workspace::discard(const std::string& id) const {
  moveDemonstration(id, folder_ / kDemos, folder_ / kTrash / kDemos);
}

void Workspace::undiscard(const std::string& id) const {
  moveDemonstration(id, folder_ / kTrash / kDemos, folder_ / kDemos);
}

std::optional<Calibration> Workspace::calibration() const {
  if (std::error_code absent; !exists(folder_ / kCalibrationFile, absent)) return std::nullopt;
  return loadCalibration(folder_ / kCalibrationFile);
}

void Workspace::save(const Calibration& calibration) const {
  if (const auto present = calibration.emulated ? this->calibration() : std::nullopt;
      present && !present->emulated) {
    throw Error("{}: is a real holder's, so the emulator's does not replace it. Use another workspace.",
                (folder_ / kCalibrationFile).string());
  }
  replaceKeeping(folder_ / kCalibrationFile, jsonText(toJson(calibration)), folder_ / kTrash);
}

Listing<LearnedPolicy> Workspace::policies() const {
  return listFolder<LearnedPolicy>(folder_ / kPolicies,
                                   [&](const std::string& name) { return loadPolicy(name); });
}

std::vector<std::string> Workspace::policyNames() const {
  return stemsIn(folder_ / kPolicies, ".json");
}

bool Workspace::hasPolicy(const std::string& name) const {
  return std::ranges::binary_search(policyNames(), name);
}

LearnedPolicy Workspace::loadPolicy(const std::string& name) const {
  if (lowerCase(name) == kGreedy) {
    throw Error("{}: has the name of a built-in policy. Rename the file.",
                (folder_ / kPolicies / (name + ".json")).string());
  }
  return loadDocument(folder_ / kPolicies, name, 32 * kMegabyte, readLearnedPolicy);
}

void Workspace::save(const LearnedPolicy& policy) const {
  checkPolicyName(policy.name);
  replaceKeeping(folder_ / kPolicies / (policy.name + ".json"), jsonText(toJson(policy), /*indented=*/false),
                 folder_ / kTrash / kPolicies);
}

Listing<SceneFile> Workspace::scenes(const std::vector<Demonstration>& demonstrations) const {
  std::vector<SceneFile> earlier;
  return listFolder<SceneFile>(folder_ / kScenes, [&](const std::string& stem) {
    const fs::path path = absolute(folder_ / kScenes / (stem + ".json"));
    Scene scene = loadScene(path);
    if (const auto reason = whyPooled(scene, demonstrations, earlier))
      throw Error("{}: {}", path.string(), *reason);
    return earlier.emplace_back(SceneFile{std::move(scene), path});
  });
}

fs::path Workspace::add(const Scene& scene) const {
  const std::vector<Demonstration> recorded = demonstrations().items;
  const std::vector<SceneFile> files = scenes(recorded).items;
  if (const auto reason = whyNotNamedSo(scene, recorded, files)) throw Error("{}", *reason);
  for (const SceneFile& file : files) {
    if (sameScene(file.scene, scene)) return file.path;
  }
  fs::path path = absolute(folder_ / kScenes / (scene.name + ".json"));
  const Json json = toJson(scene);
  readScene(JsonReader(json, path));
  if (std::error_code absent; exists(symlink_status(path, absent)))
    throw Error("{}: is already there, and is kept. Choose another name.", path.string());
  createFolder(path.parent_path());
  replaceFile(path, jsonText(json));
  return path;
}

Demonstration loadDemonstration(const fs::path& path) {
  return loadDocument(path.parent_path(), path.stem(), kMegabyte, readDemonstration);
}

std::optional<std::string> whyNotFileName(const std::string& name, std::string_view thing) {
  constexpr std::size_t kLongestName = 100;
  constexpr std::string_view kForbidden = R"(/\:*?"<>|)";
  const auto forbidden = [&](unsigned char c) {
    return c < ' ' || kForbidden.find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (name.empty() || name.size() > kLongestName || name.starts_with('.') ||
      std::ranges::any_of(name, forbidden)) {
    return fmt::format("\"{:.120}\" cannot name a {}. Use 1 to {} characters, none of {} and no leading dot.",
                       name, thing, kLongestName, kForbidden);
  }
  return std::nullopt;
}

void checkStoredPolicyName(const std::string& name) {
  if (const auto reason = whyNotFileName(name, "policy")) throw Error("{}", *reason);
  if (lowerCase(name) == kGreedy) refuseBuiltInName(name);
}

void checkPolicyName(const std::string& name) {
  checkStoredPolicyName(name);
  if (findBuiltInPolicy(name) != nullptr) refuseBuiltInName(name);
}

}  // namespace blindplug
