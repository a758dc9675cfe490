#include "ui/panels/scene_picker.h"

#include "core/scene/scene_json.h"
#include "core/workspace/scene_names.h"
#include "ui/editor/scene_editor.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {
namespace {

bool sameChoice(const SceneChoice& one, const SceneChoice& other) {
  return one.name_or_path == other.name_or_path && sameScene(one.scene, other.scene);
}

}  // namespace

ScenePicker::ScenePicker(Context& context) : context_(context), loading_(context.problems) {
  for (const std::string& name : bundledSceneNames()) bundled_.push_back({loadScene(name), toQt(name)});
  list();
  preset(kDefaultScene);
  connect(this, &QComboBox::activated, this, &ScenePicker::activate);
  connect(&context.store, &WorkspaceStore::changed, this, &ScenePicker::followWorkspace);
}

void ScenePicker::preset(const QString& name_or_path) {
  const auto known = std::ranges::find(bundled_, name_or_path, &SceneChoice::name_or_path);
  if (known == bundled_.end()) return load(name_or_path);
  choose(name_or_path);
}

void ScenePicker::activate(int row) {
  if (row < std::ssize(scenes_)) return pick(scenes_[row].name_or_path);
  setCurrentIndex(chosen_);
  if (row == count() - 1) {
    askForFile(this, "Open a scene", "Scenes (*.json)", [this](const QString& file) { load(file); });
  } else if (const SceneEditor* editor = SceneEditor::openOn(scene(), context_, this)) {
    connect(editor, &SceneEditor::saved, this, &ScenePicker::load);
  }
}

void ScenePicker::list() {
  const WorkspaceStore& store = context_.store;
  std::vector<SceneChoice> offered = bundled_;
  for (const SceneFile& file : store.scenes()) offered.push_back({file.scene, pathText(file.path)});
  for (const SceneChoice& opened : opened_) {
    if (std::ranges::count(offered, opened.name_or_path, &SceneChoice::name_or_path) == 0 &&
        !whyPooled(opened.scene, store.demonstrations(), store.scenes())) {
      offered.push_back(opened);
    }
  }
  if (std::ranges::equal(offered, scenes_, sameChoice)) return;  // an open list stays undisturbed
  scenes_ = std::move(offered);
  clear();
  for (const SceneChoice& choice : scenes_) {
    const bool bundled = count() < std::ssize(bundled_);
    addItem(toQt(choice.scene.name));
    setItemData(count() - 1, plainTip(bundled ? "Bundled" : choice.name_or_path), Qt::ToolTipRole);
  }
  addItems({"Make a scene from this one…", "Open a scene file…"});
}

void ScenePicker::followWorkspace() {
  const SceneChoice before = choice();
  list();
  choose(before.name_or_path);
  if (!sameChoice(before, choice())) pick(choice().name_or_path);
}

void ScenePicker::choose(const QString& name_or_path) {
  auto found = std::ranges::find(scenes_, name_or_path, &SceneChoice::name_or_path);
  if (found == scenes_.end())
    found = std::ranges::find(scenes_, QString(kDefaultScene), &SceneChoice::name_or_path);
  chosen_ = static_cast<int>(found - scenes_.begin());
  setCurrentIndex(chosen_);
}

void ScenePicker::pick(const QString& name_or_path) {
  choose(name_or_path);
  context_.present(scene(), std::nullopt);
  emit picked();
}

void ScenePicker::load(const QString& file) {
  loading_.start([file](const Job& /*job*/) { return loadScene(toPath(file)); },
                 [this, file](Scene scene) {
                   WorkspaceStore& store = context_.store;
                   if (const auto reason = whyPooled(scene, store.demonstrations(), store.scenes()))
                     return context_.problems.fail(file.toStdString() + ": " + *reason);
                   std::erase_if(opened_,
                                 [&](const SceneChoice& opened) { return opened.name_or_path == file; });
                   opened_.push_back({std::move(scene), file});
                   list();
                   pick(file);
                 });
}

}  // namespace blindplug
