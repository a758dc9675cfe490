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

TEST_CASE_METHOD(Shell, "only its first three episodes decide whether a program is given up", "[command]") {
  const QString evaluate = "evaluate -w . --episodes 6 --out rows.csv --policy ";
  folder.write("log.sh", "head -n 1 >> greetings");
  json(evaluate + R"("exec:sh log.sh" --threads 1)");
  // It stalls in the episodes of its argument, which it knows by their greetings, and exits in the others.
  folder.write("some.sh",
               R"sh(read -r line; sed -n "$1p" greetings | grep -qxF "$line" && exec sleep 100)sh");
  const auto failures = [&](const QString& stalling, int threads) {
    return json(evaluate + QString(R"("exec:sh some.sh %1" --program-timeout 1 --threads %2)")
                               .arg(stalling)
                               .arg(threads))["failures"]
        .dump();
  };
  const int threads = GENERATE(1, 6);
  CHECK_THAT(failures("1,3", threads), ContainsSubstring("so 3 more were not run"));
  CHECK_THAT(failures("2,4", threads), ContainsSubstring("gave no answer") && !ContainsSubstring("not run"));
}

TEST_CASE_METHOD(Shell, "an episode without a step says nothing about the filter", "[command]") {
  folder.write("once.sh", R"(mkdir ran || exit 1; while read -r line; do
    case $line in *'"protocol"'*) ;; *) echo '{"direction": [-1, 0, 0]}';; esac; done)");
  const auto truth_in_belief = [&] {
    return json(R"(evaluate -w . --policy "exec:sh once.sh" --episodes 2 --seconds 1 --out rows.csv)")
        .at("policies")
        .at("exec:sh once.sh")
        .at("truth_in_belief");
  };
  CHECK(truth_in_belief() == 1);  // of the one episode that ran
  CHECK(truth_in_belief().is_null());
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
