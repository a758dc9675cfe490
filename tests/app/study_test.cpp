// Studies, shards and reports, as a user runs them.

#include <regex>

#include "core/study/results.h"
#include "tests/app/shell.h"

namespace blindplug {
namespace {

struct Desk : Shell {
  std::string read(const std::string& name) const { return readFile(folder.path() / name, 100 * kMegabyte); }

  /// Runs it with `blindplug` on the path.
  std::string script(const std::string& text) const {
    QProcess shell;
    shell.setWorkingDirectory(QString::fromStdString(folder.path()));
    shell.setProcessChannelMode(QProcess::MergedChannels);
    const std::string programs = std::filesystem::path(BLINDPLUG_PROGRAM).parent_path();
    shell.start("bash",
                {"-ec", QString::fromStdString("PATH=\"$0:$PATH\"; HOME=$PWD\n" + text), programs.c_str()});
    shell.waitForFinished(-1);
    std::string output = shell.readAll().toStdString();
    CAPTURE(text, output);
    REQUIRE(shell.exitCode() == 0);
    return output;
  }
};

constexpr std::string_view kSmallStudy = R"({
  "format": "blindplug-study", "version": 1, "title": "<b>Mine</b> %2", "training_seeds": 2,
  "synthetic": {"scenes": ["socket-a"], "episodes": 2},
  "policies": [{"name": "=q", "method": "qem", "components": 6, "fits": 1},
               {"name": "poor", "method": "gmm", "worst_teacher": 1, "components": 3, "fits": 1}],
  "experiments": [
    {"name": "first", "scenes": ["socket-a"], "starts": ["center", "left"], "until": "found", "episodes": 4,
     "policies": ["=q", "greedy"], "teachers": {"A": "socket-a"}, "maps": ["first-contact", "visits"]},
    {"name": "second", "scenes": ["socket-a", "socket-c"], "starts": ["beside"], "until": "connected", "episodes": 6,
     "seconds": 40, "policies": ["poor", "greedy"], "maps": ["socket-face"]}],
  "claims": [{"id": "x", "text": "Greedy & co", "all": [{"text": "t", "measure": "connected", "relation": "succeeds",
              "subject": {"experiment": "second", "policies": ["greedy"]}, "least": 0.5}]}]})";

TEST_CASE_METHOD(Desk, "a study that is killed goes on to the same report", "[study]") {
  folder.write("mine.json", kSmallStudy);
  CHECK(json("reproduce --study mine.json --out whole")["claims"]["x"] == "held");
  script(
      "blindplug reproduce --study mine.json --out resumed --threads 1 &\n"
      "until [ -e resumed/first.csv ]; do sleep 0.02; kill -0 $!; done; kill -9 $!");
  REQUIRE_FALSE(exists(folder.path() / "resumed/report.html"));
  const auto kept = [&] {
    return script("stat -c '%n %y' resumed/cache/*/first-* resumed/cache/*/*.policy");
  };
  const std::string before = kept();
  json("reproduce --study mine.json --out resumed");
  CHECK(kept() == before);
  for (const std::string name : {"first.csv", "second.csv", "report.html"})
    CHECK((read("resumed/" + name) == read("whole/" + name)));

  const std::string page = read("whole/report.html");
  CHECK(page.find("<h1>&lt;b&gt;Mine&lt;/b&gt; %2</h1>") != std::string::npos);
  CHECK(page.find("synthetic teachers BA") != std::string::npos);
  CHECK(script("grep -oE '(src|href)=\".{5}' whole/report.html | sort -u") == "src=\"data:\n");
  for (const std::string name :
       {"demonstrations", "first-visits", "first-first-contact", "second-socket-face", "second-duration_s"}) {
    CHECK(read("whole/figures/" + name + ".png").starts_with("\x89PNG"));
    const std::string pdf = read("whole/figures/" + name + ".pdf");
    CHECK((pdf.starts_with("%PDF") && pdf.find("/Subtype /Image") == std::string::npos));
  }
  CHECK_THAT(run("reproduce --study mine.json --out whole --seed 2").err, ContainsSubstring("another seed"));
  CHECK_THAT(run("reproduce --study mine.json --out whole -w resumed/workspace").err,
             ContainsSubstring("other demonstrations"));
  CHECK_THAT(run("reproduce -w . --out own").err, ContainsSubstring("the demonstrations are by 0"));
}

TEST_CASE_METHOD(Desk, "a study plots distance against the number of demonstrations", "[study]") {
  // Study files may train a policy under a name that has since become built in.
  const std::string study = R"({
    "format": "blindplug-study", "version": 1, "title": "Curve", "training_seeds": 2,
    "synthetic": {"scenes": ["socket-a"], "episodes": 1},
    "policies": [{"name": "few", "method": "gmm", "demonstrations": 4, "fits": 1, "training_seeds": 1},
                 {"name": "edges", "method": "gmm", "demonstrations": 10, "fits": 1}],
    "experiments": [{"name": "e", "scenes": ["socket-a"], "starts": ["random"], "until": "found", "episodes": 2,
                     "seconds": 20, "policies": ["few", "edges", "greedy"], "curves": {"GMM": ["few", "edges"]}}]})";
  folder.write("curve.json", study);
  json("reproduce --study curve.json --out out");
  CHECK(read("out/figures/e-curves.png").starts_with("\x89PNG"));
  CHECK_THAT(read("out/report.html"), ContainsSubstring("open-eyed straight line</td>"));
  const ResultRows rows = readResults(folder.path() / "out/e.csv");
  CHECK(rows.at(0).training_seed == rows.at(1).training_seed);
  CHECK(rows.at(2).training_seed != rows.at(3).training_seed);

  folder.write("bad.json", std::regex_replace(study, std::regex(R"("edges"\])"), R"("greedy"])"));
  CHECK_THAT(run("reproduce --study bad.json --out bad").err, ContainsSubstring(R"(have "demonstrations")"));
}

TEST_CASE_METHOD(Desk, "a study folder of version 0.2 is still that study's", "[study]") {
  const std::string policy = R"({
    "format": "blindplug-policy", "version": 2, "demonstrations": [],
    "settings": {"method": "gmm", "components": 1, "fits": 1, "weights": "rank", "discount": 0.99, "lambda": 0,
                 "kernel_width": 0.02, "seed": 1},
    "model": {"components": [{"weight": 1, "mean": [-1, 0, 0, 0, 0, 0, 0], "covariance": [
      [1, 0, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0],
      [0, 0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 1]]}]}})";
  script("mkdir -p lab/policies out; touch out/e.csv");
  folder.write("lab/policies/mine.json", policy);
  folder.write("s.json", R"({"format": "blindplug-study", "version": 1, "title": "t", "experiments": [
    {"name": "e", "scenes": ["socket-a"], "starts": ["beside"], "until": "found", "episodes": 1, "seconds": 1,
     "policies": ["mine"]}]})");
  folder.write("out/.study", "61e66840b5d7d2f0 copied 06136ed82e3ee06b");  // as 0.2.0 wrote it for these
  const QString reproduce = "reproduce --study s.json -w lab --out out";
  json(reproduce);

  folder.write("lab/policies/mine.json", std::regex_replace(policy, std::regex("-1"), "1"));
  CHECK_THAT(run(reproduce).err, ContainsSubstring("another study"));
}

TEST_CASE_METHOD(Desk, "a study's recipe may ask for further rounds, unless it is a GMM", "[study]") {
  const std::string study = R"({
    "format": "blindplug-study", "version": 1, "title": "t", "training_seeds": 1,
    "synthetic": {"scenes": ["socket-a"], "episodes": 1},
    "policies": [{"name": "q", "method": "qem", "components": 4, "fits": 1, "rounds": 2, "rollouts": 10}],
    "experiments": [{"name": "e", "scenes": ["socket-a"], "starts": ["beside"], "until": "found", "episodes": 1,
                     "seconds": 1, "policies": ["q"]}]})";
  folder.write("rounds.json", study);
  json("reproduce --study rounds.json --out out");
  CHECK_THAT(read("out/report.html"), ContainsSubstring("the best of 2 rounds, with 10 rollouts"));
  script("cp out/cache/*/q-1.policy trained");
  CHECK(Json::from_cbor(read("trained")).at("learning_curve").at("rounds").size() == 2);

  folder.write("gmm.json", std::regex_replace(study, std::regex("qem"), "gmm"));
  CHECK_THAT(run("reproduce --study gmm.json --out gmm").err, ContainsSubstring("is not for gmm"));
}

TEST_CASE_METHOD(Desk, "a report names its distance, and does not pool two policies of one name", "[study]") {
  const auto write = [&](const std::string& name, Searcher searcher, Seed seed, Until until) {
    const ResultRow row{"planner", searcher, {"s", StartKind::Random}, seed, 1, until, Vec3::Zero(), {},
                        {},        {}};
    folder.write(name, toCsv(ResultRows{row}));
  };
  write("stored.csv", Searcher::Gmm, 1, Until::Found);
  write("built-in.csv", Searcher::Planner, 2, Until::Found);
  write("oldest.csv", Searcher::Unknown, 3, Until::Found);
  write("connecting.csv", Searcher::Gmm, 1, Until::Connected);
  const Result refused = run("report stored.csv built-in.csv --out out");
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, ContainsSubstring("gmm in some rows, and planner in others"));
  CHECK_THAT(run("report stored.csv oldest.csv --out out").out,
             ContainsSubstring("Distance to find the socket:"));
  CHECK_THAT(run("report connecting.csv --out out").out,
             ContainsSubstring("Distance from first touch to connected:"));
}

TEST_CASE_METHOD(Desk, "shards run by the manual's line of GNU parallel merge into the unsharded rows",
                 "[study]") {
  const std::string manual = readFile(BLINDPLUG_SOURCE_DIR "/docs/studies.md", kMegabyte);
  const std::size_t begin = manual.find("\nparallel ");
  const std::string lines = std::regex_replace(manual.substr(begin, manual.find("```", begin) - begin),
                                               std::regex("--episodes 1000"), "--episodes 11");
  REQUIRE_THAT(lines, ContainsSubstring("--episodes 11"));
  json("teach -w lab --episodes 1");
  json("train -w lab --method qem");
  script(lines);
  json("evaluate -w lab --policy qem --policy greedy --episodes 11 --out whole.csv");
  CHECK(read("merged/results.csv") == read("whole.csv"));

  CHECK_THAT(run("report part-1.csv part-3.csv --out merged").err,
             ContainsSubstring("Episode 2") && ContainsSubstring("missing"));
  for (const QString shard : {"0/2", "3/2", "2", "a/b"})
    CHECK(run("evaluate -w lab --policy qem --out x.csv --shard " + shard).status == 2);
  CHECK(run("evaluate -w lab --policy qem --episodes 2 --shard 3/3 --out empty.csv").status == 0);
  folder.write("report.html", "<p>Mine");
  CHECK_THAT(run("report whole.csv --out .").err, ContainsSubstring("not replaced"));
}

TEST_CASE_METHOD(Desk, "a report's statistics are SciPy's", "[study]") {
  Random random(1, Stream::Noise);
  ResultRows rows;
  for (const auto& [start, episodes] : {std::pair{StartKind::Center, 25}, {StartKind::Grid, 150}}) {
    for (const double skill : {0.1, 0.4, 0.9}) {
      for (int episode = 1; episode <= episodes; ++episode) {
        const double search = std::exp(skill + 0.7 * random.normal());
        const Outcome outcome{search < 6, search < 4, search, random.uniform(), 10 * search};
        rows.push_back({std::to_string(skill),
                        Searcher::Gmm,
                        {"s", start},
                        1,
                        episode,
                        Until::Connected,
                        Vec3::Zero(),
                        outcome,
                        {},
                        {}});
      }
    }
  }
  folder.write("rows.csv", toCsv(rows));
  json("report rows.csv --out out");
  CHECK(script("/usr/bin/python3 '" BLINDPLUG_SOURCE_DIR "/tests/app/check_statistics.py' rows.csv "
               "out/statistics/results-estimates.csv out/statistics/results-differences.csv") == "30 30\n");
}

TEST_CASE_METHOD(Desk,
                 "trained on socket A, policies connect elsewhere, and on a turned wall only by turning",
                 "[study]") {
  json("teach -w lab --episodes 6");
  json("train -w lab --method gmm");
  json("train -w lab --method qem");
  json("train -w lab --method qem --name straight --no-insertion");
  const QString beside = "evaluate -w lab --start beside --out rows.csv --policy qem ";
  for (const QString scene : {"socket-a", "socket-b", "socket-c"}) {
    const Json answer = json(beside + "--policy gmm --episodes 20 --scene " + scene);
    for (const Json& policy : answer["policies"]) CHECK(policy["connected"] >= 0.9);
  }
  const Json turned =
      json(beside + "--policy straight --episodes 12 --seconds 30 --scene turned-wall")["policies"];
  CHECK(turned["qem"]["connected"] >= 0.75);
  CHECK(turned["straight"]["connected"] <= 0.25);
}

TEST_CASE_METHOD(Desk, "Q-Greedy learns to find the socket with no demonstrations", "[study]") {
  CHECK(json("train -w lab --method qgreedy")["demonstrations"] == 0);
  CHECK(json("evaluate -w lab --policy qgreedy --episodes 30 --until found --out rows.csv")["policies"]
                                                                                           ["qgreedy"]
                                                                                           ["found"] >= 0.8);
}

}  // namespace
}  // namespace blindplug
