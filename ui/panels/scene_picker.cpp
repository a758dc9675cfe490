#include "ui/panels/scene_picker.h"

#include "core/scene/scene_json.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {

ScenePicker::ScenePicker(Context& context) : context_(context), loading_(context.problems) {
  addItem("Open a scene file…");
  for (const std::string& name : bundledSceneNames()) addScene(loadScene(name), "Bundled");
  chosen_ = findText(kDefaultScene);
  setCurrentIndex(chosen_);
  connect(this, &QComboBox::activated, this, [this](int index) {
    if (index < std::ssize(scenes_)) return pick(index);
    setCurrentIndex(chosen_);
    askForFile(this, "Open a scene", "Scenes (*.json)", [this](const QString& file) { load(file); });
  });
}

void ScenePicker::addScene(Scene scene, const QString& origin) {
  const int row = count() - 1;
  insertItem(row, toQt(scene.name));
  setItemData(row, plainTip(origin), Qt::ToolTipRole);
  scenes_.push_back(std::move(scene));
}

void ScenePicker::pick(int index) {
  chosen_ = index;
  setCurrentIndex(index);
  context_.present(scene(), std::nullopt);
  emit picked();
}

void ScenePicker::load(const QString& file) {
  loading_.start([file](const Job& /*job*/) { return loadScene(toPath(file)); },
                 [this, file](Scene scene) {
                   addScene(std::move(scene), file);
                   pick(count() - 2);
                 });
}

}  // namespace blindplug
