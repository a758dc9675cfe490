#include <QListWidget>

#include "core/study/study.h"
#include "sim/workflow/train.h"
#include "tests/support/test.h"
#include "tests/ui/user.h"
#include "ui/plots/plot.h"

namespace blindplug {

TEST_CASE("a comparison is clicked, saved as pictures and as a study, and that study is run", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path() / "lab");
  addOneDemonstration(workspace);
  User user(workspace);
  user.openStep(2);
  user.choose("Until", "found");
  user.fill("Episodes", "3");
  user.click("compare");
  REQUIRE(eventually([&] { return user.reads("Saved in results"); }));

  const auto* plot = user.find<Plot>("Distance to find the socket");
  REQUIRE(eventually(
      [&] { return user.pixelsOf(policyStyle(Searcher::Greedy).color, plot->objectName()) > 20; }));
  REQUIRE(plot->chart().limits.size() == 1);
  CHECK(plot->chart().limits[0].x < plot->chart().boxes.at(0).summary.median);
  QPoint place = plot->mapToGlobal(plot->rect().center());
  for (const auto& [key, name, start] : {std::tuple{"p", "plot.pdf", "%PDF"},
                                         {"g", "plot.png", "\x89PNG"},
                                         {"c", "plot.csv", "series,path (m)"}}) {
    place.rx() += 30;  // or it would be a double click
    user.desktop().input({"mousemove", QString::number(place.x()), QString::number(place.y()), "click", "3"});
    REQUIRE(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
    user.press(key);
    const std::filesystem::path file = folder.path() / name;
    user.answerFileDialog(file);
    REQUIRE(eventually([&] { return exists(file); }));
    CHECK(readFile(file, 10 * kMegabyte).starts_with(start));
    user.window().activateWindow();  // there is no window manager to do it
    REQUIRE(eventually([&] { return user.window().isActiveWindow(); }));
  }

  const Chart::Box greedy = plot->chart().boxes.at(0);
  const auto shortest = std::ranges::min_element(greedy.values) - greedy.values.begin();
  user.clickAt(plot, plot->pixelOf(greedy.pointOf(shortest)));
  const Session& session = user.context().session;
  REQUIRE(eventually([&] { return session.snapshot() && session.snapshot()->finished; }));
  CHECK(session.subject()->title == QString("greedy · episode %1").arg(shortest + 1));
  CHECK(session.snapshot()->reality->outcome.distanceToFind() == greedy.values[shortest]);

  user.click("save study");
  user.answerFileDialog(folder.path() / "mine.json");
  REQUIRE(eventually([&] { return exists(folder.path() / "mine.json"); }));
  CHECK(loadStudy(folder.path() / "mine.json").experiments.at(0).episodes == 3);
  user.click("run study");
  REQUIRE(user.find("open report") != nullptr);
  int reports = 0;
  for (const auto& entry : std::filesystem::directory_iterator(workspace.resultsFolder()))
    reports += entry.is_directory() && exists(entry.path() / "report.html") ? 1 : 0;
  CHECK(reports == 1);
  const auto* pages = user.find<QListWidget>("study pages");
  user.clickAt(pages->viewport(), pages->visualItemRect(pages->item(2)).center());
  CHECK(eventually([&] { return user.pixelsOf(policyStyle(Searcher::Greedy).color, "study window") > 20; }));
  CHECK(user.context().problems.messages().empty());
}

TEST_CASE("a policy teaches from the panel, and a crowded comparison gets room for its rows", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  LearnedPolicy policy = train(workspace, {"a", {}, {.components = 3, .fits = 1}}, {}).policy;
  for (const char* name : {"b", "c", "d", "e", "f", "g", "h"}) {
    policy.name = name;
    workspace.save(policy);
  }
  User user(workspace);
  user.choose("demonstrator", "greedy");
  user.fill("episodes each", "1");
  user.click("add synthetic");
  REQUIRE(eventually([&] { return user.reads("2 demonstrations"); }));
  CHECK(std::ranges::count(workspace.demonstrations().items, kGreedy, &Demonstration::teacher) == 1);

  user.openStep(2);
  user.choose("Until", "found");
  user.fill("Episodes", "1");
  user.click("compare");
  REQUIRE(eventually([&] { return user.reads("Saved in results"); }));
  const auto* plot = user.find<Plot>("Distance to find the socket");
  CHECK(plot->chart().rows.size() == 10);
  constexpr int kLineOfText = 13;  // [px]
  CHECK(eventually([&] {
    return plot->pixelOf({0, 10}).y() - plot->pixelOf({0, 0}).y() >= 10 * kLineOfText;
  }));
  CHECK(user.window().size() == QSize(1366, 768));
}

}  // namespace blindplug
