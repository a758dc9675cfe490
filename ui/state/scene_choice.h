#pragma once

#include <QString>

#include "core/scene/scene.h"

namespace blindplug {

/// A scene, and what loadScene needs to find it again: in another process, or at the next launch.
struct SceneChoice {
  Scene scene;
  QString name_or_path;
};

}  // namespace blindplug
