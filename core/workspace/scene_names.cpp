#include "core/workspace/scene_names.h"

#include <fmt/core.h>

#include "core/scene/scene_json.h"

namespace blindplug {
namespace {

std::vector<const Scene*> scenesNamed(const std::string& name, std::span<const Demonstration> demonstrations,
                                      std::span<const SceneFile> files) {
  std::vector<const Scene*> named;
  for (const Demonstration& demonstration : demonstrations) {
    if (demonstration.trial.scene.name == name) named.push_back(&demonstration.trial.scene);
  }
  for (const SceneFile& file : files) {
    if (file.scene.name == name) named.push_back(&file.scene);
  }
  return named;
}

}  // namespace

std::optional<std::string> whyPooled(const Scene& scene, std::span<const Demonstration> demonstrations,
                                     std::span<const SceneFile> files) {
  if (isBundledScene(scene.name)) return std::nullopt;  // namedApart sees to those
  const std::vector<const Scene*> named = scenesNamed(scene.name, demonstrations, files);
  if (named.empty() ||
      std::ranges::any_of(named, [&](const Scene* other) { return sameScene(*other, scene); }))
    return std::nullopt;
  return fmt::format(
      "\"{}\" already names a different scene in this workspace, and their searches would be mixed. Give "
      "this "
      "one a name of its own, such as {}.",
      scene.name, nameForCopy(scene.name, demonstrations, files));
}

std::optional<std::string> whyNotNamedSo(const Scene& scene, std::span<const Demonstration> demonstrations,
                                         std::span<const SceneFile> files) {
  if (auto reason = whyNotFileName(scene.name, "scene")) return reason;
  if (isBundledScene(scene.name))
    return fmt::format("\"{}\" is a bundled scene. Choose another name.", scene.name);
  return whyPooled(scene, demonstrations, files);
}

std::string nameForCopy(const std::string& name, std::span<const Demonstration> demonstrations,
                        std::span<const SceneFile> files) {
  std::string stem = isBundledScene(name) ? "my-scene" : name;
  const std::size_t dash = stem.find_last_not_of("0123456789");
  if (dash != std::string::npos && stem[dash] == '-') stem.resize(dash);
  std::string copy = stem;
  for (int number = 2;
       copy == name || isBundledScene(copy) || !scenesNamed(copy, demonstrations, files).empty(); ++number)
    copy = fmt::format("{}-{}", stem, number);
  return copy;
}

}  // namespace blindplug
