#pragma once

#include <string>
#include <vector>

#include "core/base/json_reader.h"
#include "core/scene/scene.h"

namespace blindplug {

inline constexpr auto kDefaultScene = "socket-a";

std::vector<std::string> bundledSceneNames();
/// In any letter case.
bool isBundledScene(std::string_view name);

/// A bundled scene by its name, or else a scene file by its path. Throws Error with the file and the cause.
Scene loadScene(const std::string& name_or_path);

/// Demonstrations are grouped by their scene's name, so an edited copy that has a bundled name gets a suffix.
Scene namedApart(Scene scene);

Scene readScene(const JsonReader& json);
/// Only a scene with blocks gets version 2, so that programs which know no blocks read all the others.
Json toJson(const Scene& scene);

/// In name and in every number.
bool sameScene(const Scene& one, const Scene& other);

}  // namespace blindplug
