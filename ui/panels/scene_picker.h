#pragma once

#include "ui/state/context.h"
#include "ui/state/scene_choice.h"
#include "ui/state/task.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// A choice among the bundled scenes and any scene files that the user opens. The view shows what is picked.
class ScenePicker : public ComboBox {
  Q_OBJECT

 public:
  static constexpr auto kTip =
      "The wall, the socket and the plug: a bundled scene, or a JSON file of your own.";

  explicit ScenePicker(Context& context);

  const SceneChoice& choice() const { return scenes_[chosen_]; }
  const Scene& scene() const { return choice().scene; }
  /// Chooses a bundled scene without showing it, or else picks the file once it is read.
  void preset(const QString& name_or_path);

 signals:
  void picked();

 private:
  void addScene(SceneChoice choice, const QString& origin);
  void pick(int index);
  void load(const QString& file);

  Context& context_;
  std::vector<SceneChoice> scenes_;  ///< by row; the last row, which opens a file, has none
  int chosen_ = 0;
  Task loading_;
};

}  // namespace blindplug
