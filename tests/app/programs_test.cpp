#include <csignal>

#include "tests/app/shell.h"
#include "tests/support/processes.h"

namespace blindplug {
namespace {

TEST_CASE_METHOD(Shell, "a program is started by --policy, and by no file that names it", "[command]") {
  const std::filesystem::path trace = folder.path() / "<b>ran,%1";
  const std::string name = "exec:touch <b>ran,%1";
  const Json answer = json(QString::fromStdString(
      "evaluate -w . --policy \"" + name + "\" --policy raster --start beside --episodes 2 --out rows.csv"));
  CHECK(answer["policies"][name]["found"] == 0);
  CHECK(answer["policies"]["raster"]["found"] == 1);
  CHECK(answer["failures"].size() == 1);
  REQUIRE(remove(trace));

  json("report rows.csv --out report");
  CHECK_THAT(readFile(folder.path() / "report" / "report.html", 20 * kMegabyte),
             ContainsSubstring("exec:touch &lt;b&gt;ran,%1") && !ContainsSubstring("<b>ran"));

  folder.write("study.json", R"({"format": "blindplug-study", "version": 1, "title": "t", "experiments": [
    {"name": "e", "title": "t", "scenes": ["socket-a"], "starts": ["beside"], "until": "found",
     "episodes": 1, "policies": [")" +
                                 name + R"("]}]})");
  const Result study = run("reproduce -w . --study study.json --out study");
  CHECK(study.status == 1);
  CHECK_THAT(study.err, ContainsSubstring("names a program"));
  CHECK_FALSE(exists(trace));
}

TEST_CASE_METHOD(Shell, "no program outlives an evaluation that is interrupted or killed", "[command]") {
  const std::filesystem::path helper = folder.path() / "helper";
  folder.write("stall.sh", stallingScript(helper));
  QProcess evaluation;
  evaluation.setWorkingDirectory(QString::fromStdString(folder.path()));
  evaluation.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });  // a background job ignores it
  evaluation.start(BLINDPLUG_PROGRAM, {"evaluate", "-w", ".", "--policy", "exec:sh stall.sh", "--episodes",
                                       "1", "--program-timeout", "100", "--out", "rows.csv"});
  REQUIRE(evaluation.waitForStarted());
  REQUIRE(comesTrue([&] { return namesLiveProcess(helper); }));
  ::kill(static_cast<pid_t>(evaluation.processId()), GENERATE(SIGINT, SIGKILL));
  CHECK(evaluation.waitForFinished());
  CHECK(comesTrue([&] { return !namesLiveProcess(helper); }));
}

}  // namespace
}  // namespace blindplug
