#pragma once

#include "ui/state/context.h"
#include "ui/state/scene_choice.h"
#include "ui/state/task.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// A choice among the bundled scenes, the workspace's, and any scene files that the user opens. It also leads
/// to the editor. The view shows what is picked.
class ScenePicker : public ComboBox {
  Q_OBJECT

 public:
  static constexpr auto kTip =
      "The wall, the socket and the plug: a bundled scene, one that you make, or a JSON file.";

  explicit ScenePicker(Context& context);

  const SceneChoice& choice() const { return scenes_[chosen_]; }
  const Scene& scene() const { return choice().scene; }
  /// Chooses a bundled scene without showing it, or else picks the file once it is read.
  void preset(const QString& name_or_path);

 signals:
  void picked();

 private:
  void activate(int row);
  /// Fills the rows afresh. The caller then chooses one.
  void list();
  void followWorkspace();
  /// The default scene stands in for one that is not on offer.
  void choose(const QString& name_or_path);
  void pick(const QString& name_or_path);
  void load(const QString& file);

  Context& context_;
  std::vector<SceneChoice> bundled_;
  std::vector<SceneChoice> opened_;
  std::vector<SceneChoice> scenes_;  ///< by row; the last two rows, which make and open one, have none
  int chosen_ = 0;
  Task loading_;
};

}  // namespace blindplug
