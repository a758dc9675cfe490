#include <QTableView>

#include "tests/ui/user.h"
#include "ui/plots/training_plots.h"

namespace blindplug {
namespace {

void demonstrateAsAda(const User& user, const Workspace& workspace) {
  user.fill("Teacher", "Ada");
  user.click("next");
  REQUIRE(eventually([&] { return user.sees("feel"); }));
  user.moveWith("e");
  CHECK(user.recentMove().x() < 0);
  user.press("f");
  REQUIRE(eventually([&] { return user.reads("2 demonstrations") && user.sees("room"); }));

  const std::vector<Demonstration> all = workspace.demonstrations().items;
  const auto hers = std::ranges::find(all, "Ada", &Demonstration::teacher);
  REQUIRE(hers != all.end());
  CHECK(hers->source == Source::Teleop);
  CHECK(hers->excluded);  // she stopped early
  CHECK(hers->sight == Sight::Blindfold);
  CHECK(hers->outcome.value().search_path > 0.005);
}

void excludeOneAndTrain(const User& user, const Workspace& workspace) {
  user.fill("episodes each", "1");
  user.click("add synthetic");
  REQUIRE(eventually([&] { return user.reads("12 demonstrations"); }));
  REQUIRE(user.reads("1 excluded"));
  user.clickAt(user.find<QTableView>("demonstrations")->viewport(), {20, 10});
  user.click("exclude");
  REQUIRE(eventually([&] { return user.reads("2 excluded"); }));

  user.openStep(1);
  CHECK(user.reads("10 demonstrations chosen"));
  user.fill("Name", "mine");
  user.fill("Rounds", "2");
  user.click("Expert settings");
  user.fill("Components", "6");
  user.fill("Rollouts", "10");
  user.click("train");
  REQUIRE(eventually([&] { return user.reads("Saved mine"); }));

  const LearnedPolicy policy = workspace.loadPolicy("mine");
  CHECK(policy.settings.method == Method::Qem);
  CHECK(policy.settings.components == 6);
  CHECK(policy.demonstrations.size() == 10);
  CHECK(user.reads("effective samples"));
  CHECK(user.reads(QString("Round %1 of 2 was kept").arg(policy.learning_curve.value().best())));
  CHECK(eventually([&] { return user.pixelsOf(policyStyle(Method::Qem).color, "Learning curve") > 20; }));
  CHECK(eventually([&] { return user.pixelsOf(policyStyle(Method::Gmm).color, "Log-likelihood") > 20; }));
  CHECK(eventually([&] { return user.pixelsOf(colorAt(ColorMap::Value, 0.5), "room") > 20; }));
}

void compareWithGreedy(const User& user, const Workspace& workspace) {
  user.openStep(2);
  user.choose("Until", "found");
  user.fill("Episodes", "2");
  user.click("compare");
  REQUIRE(eventually([&] { return user.reads("Saved in results"); }));

  const std::string csv =
      readFile(*std::filesystem::directory_iterator(workspace.resultsFolder()), kMegabyte);
  CHECK(std::ranges::count(csv, '\n') == 1 + 2 * 2);
  CHECK_THAT(csv, ContainsSubstring("mine,socket-a") && ContainsSubstring("greedy,socket-a"));
  for (const PathStyle& style : {policyStyle(Method::Qem), policyStyle(Searcher::Greedy)}) {
    CHECK(eventually([&] { return user.pixelsOf(style.color, "Distance to find the socket") > 20; }));
    CHECK(eventually([&] { return user.pixelsOf(style.color, "room") > 5; }));
  }

  user.click("watch");
  CHECK(eventually([&] { return user.reads("travelled") && user.reads("contradiction"); }));
  CHECK(eventually([&] { return user.pixelsOf(Theme::kMostLikely, "room") > 10; }));
}

}  // namespace

TEST_CASE("the learning curve marks the kept and the rejected round, and does not magnify chance",
          "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  const User user(workspace);
  TrainingCurves curves;
  curves.learning_curve = {"s", 100, {{1, 1, 1, 1.02}, {1, 1, 1, 1.01}, {1, 0.9, 1, 1}, {1, 0.9, 1, 1.03}}};
  TrainingSettings settings;
  settings.rounds = 4;
  TrainingPlots plots;
  plots.plot(curves, settings);

  const Chart& chart = dynamic_cast<Plot&>(*plots.findChild<QWidget*>("Learning curve")).chart();
  CHECK_THAT(toCsv(chart), ContainsSubstring("kept,2,1.01") && ContainsSubstring("rejected,3,1"));
  CHECK(chart.curves.size() == 3);
  CHECK(chart.y.value().high - chart.y.value().low >= 0.2);
  CHECK(keptRoundText(*curves.learning_curve).toStdString() ==
        "Round 2 of 4 was kept. Round 3 had shorter searches, but connected less often than round 1.");
}

TEST_CASE("a person demonstrates, trains and compares with keys and mouse", "[window]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  addOneDemonstration(workspace);
  User user(workspace);

  demonstrateAsAda(user, workspace);
  excludeOneAndTrain(user, workspace);
  compareWithGreedy(user, workspace);
  CHECK(user.context().problems.messages().empty());
  CHECK(user.window().size() == QSize(1366, 768));
}

}  // namespace blindplug
