#include <QTableView>

#include "tests/ui/user.h"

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
  CHECK(user.reads(QString("Round %1 of 2 was the best").arg(policy.learning_curve.value().best())));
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
