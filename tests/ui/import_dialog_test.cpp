#include <fmt/ranges.h>

#include <QDoubleSpinBox>

#include "sim/workflow/exchange/file_pair.h"
#include "tests/files/searched_files.h"
#include "tests/ui/user.h"

namespace blindplug {
namespace {

void chooseInDialog(const User& user, QWidget* dialog, const QString& button,
                    const std::filesystem::path& path) {
  user.click(button);
  REQUIRE(eventually([&] { return QApplication::activeModalWidget() != dialog; }));
  user.answerFileDialog(path);
  REQUIRE(eventually([&] { return QApplication::activeModalWidget() == dialog; }));
  dialog->activateWindow();  // there is no window manager to do it
  REQUIRE(eventually([&] { return dialog->isActiveWindow(); }));
}

}  // namespace

TEST_CASE("a Motive export and a plain table of forces are imported through the dialog", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path() / "lab");
  addOneDemonstration(workspace);
  const SearchedFiles search(1, 0.75);
  workspace.save(search.calibration);
  std::string forces = "clock,fx,fy,fz,tx,ty,tz\n";  // in milliseconds, which it does not say
  const SharedFile log = loadRecordedFile(folder.write("log.csv", search.ati), {}, {});
  for (const auto& [time, wrench] : log->wrenches)
    forces +=
        fmt::format("{},{},{}\n", 1000 * time, fmt::join(wrench->force, ","), fmt::join(wrench->torque, ","));

  User user(workspace);
  user.press("ctrl+i");
  QWidget* dialog = user.find("import dialog");
  CHECK(QRect(0, 0, 1366, 768).contains(dialog->geometry()));
  chooseInDialog(user, dialog, "first file", folder.write("<b>take.csv", search.motive));
  REQUIRE(
      eventually([&] { return user.reads("Motive CSV export") && user.reads("poses of 2 bodies in mm"); }));
  chooseInDialog(user, dialog, "second file", folder.write("forces.csv", forces));
  REQUIRE(eventually([&] { return user.reads("which column holds t"); }));
  user.choose("t", "clock");
  REQUIRE(eventually([&] { return user.reads("Check the time's unit"); }));
  user.choose("time unit", "ms");
  REQUIRE(eventually([&] { return user.reads("has several bodies"); }));
  user.choose("Body", "holder");
  REQUIRE(eventually([&] { return user.reads("which is sure") && user.reads("There are no gaps"); }));
  CHECK_THAT(user.find<QDoubleSpinBox>("Offset")->value(), WithinAbs(0.75, 0.02));
  CHECK(eventually([&] { return user.pixelsOf(Theme::kForce, "Speed and force [% of peak]") > 100; }));

  user.fill("Offset", "0.752");
  user.fill("Taught by", "Ada");
  user.click("import");
  REQUIRE(eventually([&] { return user.reads("Imported as") && user.reads("2 demonstrations"); }));
  const std::vector<Demonstration> all = workspace.demonstrations().items;
  const auto hers = std::ranges::find(all, "Ada", &Demonstration::teacher);
  REQUIRE(hers != all.end());
  CHECK(hers->outcome.value().connected);
  CHECK(std::get<double>(hers->instruments.value().provenance.at("offset_s")) == 0.752);
}

}  // namespace blindplug
