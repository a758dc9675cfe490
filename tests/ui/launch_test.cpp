
#include <QComboBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTableView>

#include "tests/ui/user.h"

namespace blindplug {

TEST_CASE("a first launch fills the workspace behind a usable window, and can be cancelled", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path() / "new");
  User user(workspace);

  user.click("try a search");
  REQUIRE(eventually([&] { return user.sees("feel"); }));
  user.moveWith("e");
  const auto* progress = user.find("starter")->findChild<QProgressBar*>();
  REQUIRE(eventually([&] { return progress->value() > 0; }));
  user.click("cancel");
  REQUIRE(eventually([&] { return user.reads("no policies yet"); }));
  CHECK(workspace.demonstrations().items.size() > 1);
  CHECK(workspace.policies().items.empty());
  CHECK(user.context().problems.messages().empty());

  // The test ends, and the window closes, with both the work and the search under way.
  user.click("make starter");
  CHECK(eventually([&] { return user.sees("cancel"); }));
}

TEST_CASE("broken files are named, without dialogs, and the rest still opens", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  const Demonstration intact = addOneDemonstration(workspace);
  createFolder(folder.path() / "policies");
  folder.write("policies/<b>bold.json", "{\"format\":");
  folder.write("demos/torn.json", "[]");
  User user(workspace);

  CHECK(user.reads("1 demonstration"));
  user.click("show problems");
  const auto* problems = user.find<QPlainTextEdit>("problems");
  CHECK(problems->toPlainText().contains("<b>bold.json"));
  CHECK(problems->toPlainText().contains("torn.json"));

  replaceFile(workspace.samplesFile(intact.id), "not,a,recording\n1,2,3\n");
  user.clickAt(user.find<QTableView>("demonstrations")->viewport(), {20, 10});
  user.click("replay");
  const QString recording = QString::fromStdString(intact.id) + ".csv";
  CHECK(eventually(
      [&] { return user.reads(recording) && user.reads("Replay of") && !user.context().session.running(); }));
  CHECK(QApplication::activeModalWidget() == nullptr);
  for (const QLabel* label : user.window().findChildren<QLabel*>()) {
    CHECK((label->textFormat() == Qt::PlainText || label->text().isEmpty()));
  }
}

TEST_CASE("a broken scene file is named, and the scene stays as it was", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  const auto file = folder.write("mine.json", R"({"format": "blindplug-scene", "version": 1})");
  User user(workspace);

  user.click("Scene");
  REQUIRE(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
  user.desktop().input({"key", "End", "Return"});
  user.answerFileDialog(file);

  CHECK(eventually([&] { return user.reads("mine.json"); }));
  CHECK(user.find<QComboBox>("Scene")->currentText() == "socket-a");
}

TEST_CASE("opening another workspace stops the work on the first", "[window]") {
  const ScratchFolder folder;
  const Workspace other(folder.path() / "other");
  addOneDemonstration(other);
  User user(Workspace(folder.path() / "first"));

  REQUIRE(eventually([&] { return user.sees("cancel"); }));
  user.press("ctrl+o");
  user.answerFileDialog(other.folder());
  CHECK(eventually(
      [&] { return user.reads("/other") && user.reads("1 demonstration") && !user.sees("cancel"); }));
  CHECK(user.sees("make starter"));
  CHECK(other.demonstrations().items.size() == 1);
}

TEST_CASE("without OpenGL the window says so, and a search can still be recorded", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  User user(workspace, Desktop::Graphics::None);

  CHECK(user.reads("The 3D view needs OpenGL"));
  user.startSearch();
  CHECK(user.sees("feel"));
  user.moveWith("w");
  user.press("f");
  CHECK(eventually([&] { return user.reads("2 demonstrations") && user.sees("no opengl"); }));

  user.openStep(2);
  user.click("watch");
  CHECK(eventually([&] { return user.reads("greedy") && user.reads("travelled"); }));
}

}  // namespace blindplug
