#include "ui/panels/scene_picker.h"

#include "core/scene/scene_json.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {

ScenePicker::ScenePicker(Context& context) : context_(context), loading_(context.problems) {
  addItem("Open a scene file…");
  for (const std::string& name : bundledSceneNames()) addScene({loadScene(name), toQt(name)}, "Bundled");
  preset(kDefaultScene);
  connect(this, &QComboBox::activated, this, [this](int index) {
    if (index < std::ssize(scenes_)) return pick(index);
    setCurrentIndex(chosen_);
    askForFile(this, "Open a scene", "Scenes (*.json)", [this](const QString& file) { load(file); });
  });
}

void ScenePicker::preset(const QString& name_or_path) {
  const auto known = std::ranges::find(scenes_, name_or_path, &SceneChoice::name_or_path);
  if (known == scenes_.end()) return load(name_or_path);
  chosen_ = static_cast<int>(known - scenes_.begin());
  setCurrentIndex(chosen_);
}

void ScenePicker::addScene(SceneChoice choice, const QString& origin) {
  const int row = count() - 1;
  insertItem(row, toQt(choice.scene.name));
  setItemData(row, plainTip(origin), Qt::ToolTipRole);
  scenes_.push_back(std::move(choice));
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
                   addScene({std::move(scene), file}, file);
                   pick(count() - 2);
                 });
}

}  // namespace blindplug
