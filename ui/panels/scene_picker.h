#pragma once

#include "ui/state/context.h"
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

  const Scene& scene() const { return scenes_[chosen_]; }

 signals:
  void picked();

 private:
  void addScene(Scene scene, const QString& origin);
  void pick(int index);
  void load(const QString& file);

  Context& context_;
  std::vector<Scene> scenes_;  ///< by row; the last row, which opens a file, has none
  int chosen_ = 0;
  Task loading_;
};

}  // namespace blindplug
