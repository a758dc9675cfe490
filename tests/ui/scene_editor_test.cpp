#include "ui/editor/scene_editor.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/scene/scene_json.h"
#include "tests/ui/user.h"
#include "ui/application.h"
#include "ui/panels/scene_picker.h"

namespace blindplug {
namespace {

enum EditorPage { SocketPage, PlugPage, WallPage, BlocksPage, SearchPage };

struct SceneWorkshop {
  explicit SceneWorkshop(Desktop::Graphics graphics = Desktop::Graphics::OpenGl)
      : user(workspace, graphics) {}

  /// There is no window manager to pass the focus on.
  static void focus(QWidget* window) {
    window->activateWindow();
    REQUIRE(eventually([window] { return window->isActiveWindow(); }));
  }

  void openEditor() const {
    user.press("ctrl+m");
    focus(user.find("scene editor"));
  }

  void awaitClosing() {
    REQUIRE(eventually([this] { return user.window().findChild<SceneEditor*>() == nullptr; }));
    focus(&user.window());
  }

  void turnTo(EditorPage page) const { user.openTab("scene pages", page); }
  bool says(const QString& words) const {
    return eventually([&] { return user.reads(words); });
  }
  bool shows(const QString& field, double value) const {
    return eventually([&] { return user.find<QDoubleSpinBox>(field)->value() == value; });
  }
  bool canSave() { return user.window().findChild<QPushButton*>("save scene")->isEnabled(); }

  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Demonstration synthetic = addOneDemonstration(workspace);
  User user;
};

}  // namespace

TEST_CASE("a scene is edited, undone, saved and searched", "[editor]") {
  SceneWorkshop shop;
  User& user = shop.user;
  shop.openEditor();
  user.choose("Type", "Recess");
  user.fill("Hole radius", "1.5");
  CHECK(shop.says("hole_radius is 1.5 mm but the pins have radius 2.0 mm"));
  CHECK_FALSE(shop.canSave());
  user.press("ctrl+z");  // all of the digits at once, from within the next field
  CHECK(shop.shows("Hole radius", 2.5));
  user.press("ctrl+shift+z");
  CHECK(shop.shows("Hole radius", 1.5));
  user.click("undo edit");
  CHECK(shop.shows("Hole radius", 2.5));

  shop.turnTo(BlocksPage);
  user.click("add block");
  user.fill("Block y", "20");
  CHECK(shop.says("blocks[0] lies over the socket"));
  user.fill("Block y", "-230");
  const QImage before = user.look("preview");
  user.fill("Block height", "300");
  CHECK(eventually([&] { return user.look("preview") != before; }));
  user.fill("Name", "socket-b");
  CHECK(shop.says("is a bundled scene"));
  CHECK_FALSE(shop.canSave());
  user.fill("Name", "lab");
  user.press("ctrl+s");
  shop.awaitClosing();

  Scene expected = loadScene("socket-b");  // the recess that suits this plug is socket B's
  expected.name = "lab";
  expected.blocks = {{{-0.23, 0}, 0.07, 0.3, 0.01}};
  CHECK(sameScene(loadScene(shop.folder.path() / "scenes" / "lab.json"), expected));
  REQUIRE(eventually([&] { return user.find<QComboBox>("Scene")->currentText() == "lab"; }));
  user.startSearch();
  user.moveWith("e");
  user.press("f");
  REQUIRE(eventually([&] { return user.context().store.demonstrations().size() == 2; }));
  CHECK(std::ranges::count_if(user.context().store.demonstrations(), [&](const Demonstration& made) {
          return sameScene(made.trial.scene, expected);
        }) == 1);
  user.openStep(2);
  user.choose("Scene", "lab");
  CHECK(sameScene(user.find<ScenePicker>("Scene")->scene(), expected));

  shop.openEditor();
  CHECK(user.find<QLineEdit>("Name")->text() == "lab-2");
  user.fill("Width", "80");
  user.fill("Name", "lab");
  CHECK(shop.says("already names a different scene"));
  CHECK_FALSE(shop.canSave());
}

TEST_CASE("edits outlast a failed save, and are dropped only when the user says so", "[editor]") {
  SceneWorkshop shop(Desktop::Graphics::None);
  User& user = shop.user;
  shop.openEditor();
  shop.turnTo(PlugPage);
  user.click("remove pin");
  CHECK(shop.shows("Pin y", 9.5));

  shop.folder.write("scenes", "a file where the folder should be");
  user.click("save scene");
  CHECK(shop.says("Not saved"));
  user.click("close editor");
  user.click("keep editing");
  REQUIRE(eventually([&] { return !user.sees("keep editing"); }));
  CHECK(shop.shows("Pin y", 9.5));
  user.click("close editor");
  user.click("discard edits");
  shop.awaitClosing();
  CHECK(user.find<QComboBox>("Scene")->currentText() == "socket-a");
}

TEST_CASE("every number that the editor offers is in the file, and the reader takes its extremes",
          "[editor]") {
  const Desktop desktop(Desktop::Graphics::None);
  const auto application = makeApplication();
  Scene original = loadScene(GENERATE("socket-a", "socket-b"));
  original.blocks = {{{-0.2, 0}, 0.07, 0.07, 0.01}};
  SceneDocument document(original);
  const ScenePages pages(document);
  std::set<std::string> places;
  int fields = 0;
  for (QDoubleSpinBox* field : pages.findChildren<QDoubleSpinBox*>()) {
    if (!field->isEnabled()) continue;
    ++fields;
    CAPTURE(field->objectName().toStdString());
    for (const double extreme : {field->minimum(), field->maximum()}) {
      field->setValue(extreme);
      const Json json = toJson(document.scene());
      const Json changes = Json::diff(toJson(original), json);
      REQUIRE(changes.size() == 1);
      places.insert(changes[0]["path"].get<std::string>());
      if (!whyImpossible(document.scene())) CHECK_NOTHROW(readScene(JsonReader(json, "edited")));
    }
    document.history().undo();
    REQUIRE(sameScene(document.scene(), original));
  }
  CHECK(std::ssize(places) == fields);
  // All but format, version, name and the two pins that are not chosen; the turn is absent while it is 0.
  CHECK(places.size() == toJson(original).flatten().size() - 3 - 4 + 1);
}

}  // namespace blindplug
