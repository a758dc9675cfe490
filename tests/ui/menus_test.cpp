#include <QMenu>
#include <QTreeWidget>

#include "tests/ui/user.h"

namespace blindplug {

TEST_CASE("a recent workspace opens by keyboard, and one that is gone says so", "[lesson]") {
  const ScratchFolder folder;
  const Workspace first(folder.path() / "R&D %1");
  const Workspace second(folder.path() / "second");
  addOneDemonstration(first);
  std::filesystem::copy(first.folder(), second.folder(), std::filesystem::copy_options::recursive);
  User user(first, Desktop::Graphics::None);
  const auto openRecent = [&] {
    user.window().activateWindow();
    REQUIRE(eventually([&] { return user.window().isActiveWindow(); }));
    user.desktop().input({"key", "alt+w", "c"});
    const QMenu* menu = nullptr;
    REQUIRE(eventually([&] {
      menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
      return menu != nullptr && menu->title() == "Open re&cent";
    }));
    REQUIRE(menu->actions().size() == 1);
    return menu->actions().front();
  };

  user.press("ctrl+o");
  user.answerFileDialog(second.folder());
  REQUIRE(eventually([&] { return user.reads("/second"); }));
  CHECK(openRecent()->text().endsWith("/R&&D %1"));
  user.press("1");
  REQUIRE(eventually([&] { return user.reads("/R&D %1"); }));

  remove_all(second.folder());
  const QAction* gone = openRecent();
  CHECK(gone->text().endsWith("/second (not found)"));
  CHECK_FALSE(gone->isEnabled());
}

TEST_CASE("the sheet of keys fits the screen, and has every shortcut of the window", "[lesson]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  User user(workspace, Desktop::Graphics::None);

  user.press("F1");
  REQUIRE(eventually([&] { return user.reads("Towards the wall"); }));
  const QWidget* sheet = QApplication::activeModalWidget();
  CHECK(sheet->width() < 1366);
  CHECK(sheet->height() < 700);
  user.openTab("help pages", 2);
  const auto* list = user.find<QTreeWidget>("commands");
  for (const QAction* action : user.window().findChildren<QAction*>()) {
    if (action->shortcut().isEmpty()) continue;
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    CAPTURE(key.toStdString());
    CHECK_FALSE(list->findItems(key, Qt::MatchExactly | Qt::MatchRecursive, 1).empty());
  }
  const auto reset = list->findItems("Reset the layout", Qt::MatchExactly | Qt::MatchRecursive);
  REQUIRE(reset.size() == 1);
  CHECK(reset.front()->text(1) == "Alt+V, R");
}

}  // namespace blindplug
