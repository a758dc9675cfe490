#include "core/learning/two_teachers.h"

#include "tests/support/test.h"

namespace blindplug::two_teachers {
namespace {

/// Either teacher's route is about 15 long, and their better halves together about 8.
void checkQemJoinsTheBetterHalves(const Result& result) {
  CHECK(result.qem.median_length < 10);
  CHECK(result.qem.median_length <= 0.75 * result.gmm.median_length);
  CHECK(result.qem.arrived >= 0.75);
  CHECK(result.gmm.arrived >= 0.75);  // the baseline is a fair one
}

TEST_CASE("Q-EM joins the better halves of the paper's two teachers", "[learning]") {
  const auto file = outsideFile("data/two-teachers.csv");
  if (!file) return;
  const std::vector<Demonstration> demonstrations = readDemonstrations(*file);
  CHECK(demonstrations.size() == 10);
  for (const Seed seed : {1, 2, 3}) checkQemJoinsTheBetterHalves(compare(demonstrations, {.seed = seed}));
}

TEST_CASE("Q-EM joins the better halves of two synthetic teachers", "[learning]") {
  checkQemJoinsTheBetterHalves(compare(syntheticDemonstrations(1)));
}

TEST_CASE("the synthetic teachers go round the obstacles", "[learning]") {
  for (const Demonstration& demonstration : syntheticDemonstrations(1)) {
    const Eigen::ArrayXd x = demonstration.path.row(0);
    const Eigen::ArrayXd y = demonstration.path.row(1);
    for (const auto& [left, right, bottom, top] : kObstacles) {
      CHECK_FALSE((x > left && x < right && y > bottom && y < top).any());
    }
  }
}

TEST_CASE("pauses in a demonstration change nothing", "[learning]") {
  std::vector<Demonstration> demonstrations = syntheticDemonstrations(1);
  const Result brisk = compare(demonstrations, {.fits = 1});
  for (Demonstration& demonstration : demonstrations) {
    demonstration.path = demonstration.path.replicate(3, 1).reshaped(2, Eigen::AutoSize).eval();
  }
  CHECK(compare(demonstrations, {.fits = 1}).qem.median_length == brisk.qem.median_length);
}

TEST_CASE("a rollout that does not arrive counts as the full length", "[learning]") {
  const Path sideways{{-4, 0}, {kGoal.y(), kGoal.y()}};
  const Result result = compare({{1, sideways}}, {.fits = 1});
  CHECK(result.qem.arrived == 0);
  CHECK(result.qem.median_length == kMaxLength);
}

TEST_CASE("a file's rows are grouped by teacher and episode", "[learning]") {
  const ScratchFolder folder;
  const auto demonstrations = readDemonstrations(
      folder.write("paths.csv", "episode,teacher,x,y\n1,2,0,0\n1,1,1,2\n1,2,0,1\n1,1,3,4\n"));
  REQUIRE(demonstrations.size() == 2);
  CHECK(demonstrations[0].teacher == 1);
  CHECK(demonstrations[0].path == Path{{1, 3}, {2, 4}});
}

TEST_CASE("demonstrations that cannot be used are refused with the cause", "[learning]") {
  const ScratchFolder folder;
  const auto run = [&](const std::string& rows) {
    return compare(readDemonstrations(folder.write("paths.csv", "episode,teacher,x,y\n" + rows)));
  };
  CHECK_THROWS_WITH(run(""), ContainsSubstring("paths.csv: has a header but no rows"));
  CHECK_THROWS_WITH(run("1.5,1,0,0\n"),
                    ContainsSubstring("line 2, column episode: 1.5 is not a whole number"));
  CHECK_THROWS_WITH(run("1,1,0,0\n1,1,0,433\n"),
                    ContainsSubstring("line 3, column y: 433 is not in or near the area"));
  CHECK_THROWS_WITH(run("1,1,0,0\n"), ContainsSubstring("line 2: is the only point"));
  CHECK_THROWS_WITH(run("1,1,0,0\n1,1,0,1\n"),
                    ContainsSubstring("none of the 1 demonstrations ends within 0.5"));
  const Path scribble = Path{{-5, 5}, {0, 0}}.replicate(1, 2000);
  CHECK_THROWS_WITH(compare({{1, scribble}}), ContainsSubstring("39990 long in all"));
}

}  // namespace
}  // namespace blindplug::two_teachers
