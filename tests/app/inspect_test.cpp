#include <QRegularExpression>

#include "core/devices/wire/natnet_frame.h"
#include "core/devices/wire/netft.h"
#include "core/devices/wire/netft_configuration.h"
#include "tests/app/shell.h"
#include "tests/files/other_tools.h"

namespace blindplug {
namespace {

std::vector<double> numbersIn(const QString& text) {
  static const QRegularExpression number(R"((?<![\d.])-?\d+(\.\d+)?(e[-+]?\d+)?)");
  std::vector<double> numbers;
  for (const QRegularExpressionMatch& match : number.globalMatch(text))
    numbers.push_back(match.captured().toDouble());
  return numbers;
}

/// Whether `said` has the numbers of `wanted` one after another, as closely as `wanted` gives their digits.
bool hasRun(const std::vector<double>& said, const std::vector<double>& wanted, double tolerance) {
  const auto close = [&](double a, double b) { return std::abs(a - b) <= tolerance * std::abs(b); };
  return std::search(said.begin(), said.end(), wanted.begin(), wanted.end(), close) != said.end();
}

/// `values` is a cell of the samples' table: names in backticks, tuples in brackets, and loose numbers.
void checkValues(QString values, const std::string& answer) {
  static const QRegularExpression stamps(R"(; first `\d+,\d+,(\d+),\w+,([^,]+,[^,]+,[^,]+),([^`]+)`)");
  static const QRegularExpression w_first(R"(q as w,x,y,z \(([^,]+), ([^)]+)\))");
  static const QRegularExpression file_names(R"((as|equals) `v[\d.]+-frame.bin`|`FrameRate`)");
  static const QRegularExpression part(
      R"(`([^`]+)`|\(([-\d.e, ]+)\)|(error |magnitude |steps |to |t 0 to )?(-?\d[\d.]*(?:e-\d+)?))");
  values.replace(stamps, R"( \1 (\2) (\3))").replace(w_first, R"((\2, \1))").remove(file_names);
  const std::vector<double> said = numbersIn(QString::fromStdString(answer));
  for (const QRegularExpressionMatch& match : part.globalMatch(values)) {
    CAPTURE(match.captured().toStdString());
    const QString digits = match.captured(2) + match.captured(4);
    if (match.hasCaptured(1) || (match.hasCaptured(4) && digits.count('.') == 3)) {
      CHECK_THAT(answer, ContainsSubstring((match.captured(1) + digits).toStdString()));
    } else {
      CHECK(hasRun(said, numbersIn(digits), match.hasCaptured(3) ? 5e-4 : 1e-6));  // errors have four digits
    }
  }
}

QString quotedPath(const std::filesystem::path& path) {
  return '"' + QString::fromStdString(path) + '"';
}

}  // namespace

TEST_CASE_METHOD(Shell, "inspect gives every value that is listed for the real samples", "[inspect]") {
  const auto sources = outsideFile("samples/SOURCES.md");
  if (!sources) return;
  static const QRegularExpression row(R"(^\| `(\w+/(?:v(\d\.\d)-)?[^`]+)`.*\| ([^|]+) \|$)",
                                      QRegularExpression::MultilineOption);
  int files = 0;
  for (const QRegularExpressionMatch& match :
       row.globalMatch(QString::fromStdString(readFile(*sources, kMegabyte)))) {
    const QString command = "inspect " + quotedPath(sources->parent_path() / match.captured(1).toStdString());
    const QString version =
        match.captured(1).endsWith(".bin") ? " --natnet-version " + match.captured(2) : "";
    CAPTURE(command.toStdString());
    for (const QString& options : {QString(), version + " --json"})
      checkValues(match.captured(3), run(command + options).out);
    ++files;
  }
  CHECK(files >= 29);
}

TEST_CASE_METHOD(Shell, "inspect tells tracked from lost, and says when an export has no body", "[inspect]") {
  const auto samples = outsideFile("samples");
  if (!samples) return;
  const auto inspect = [&](const char* name) { return json("inspect " + quotedPath(*samples / name)); };
  CHECK(inspect("derived/v4.1-frame.bin")["bodies"][0]["tracked"] == true);
  CHECK(inspect("derived/v4.1-frame-untracked.bin")["bodies"][0]["tracked"] == false);
  CHECK(inspect("motive/v1.23-metres-dropout.csv")["bodies"][0]["first_blank"]["frame"] == 4);
  CHECK_THAT(inspect("motive/v1.23-no-columns.csv")["notes"].dump(), ContainsSubstring("no rigid body"));
  const Json capture = inspect("natnet/v3.0-traffic.pcapng");
  CHECK(capture["frames"] ==
        Json{{"count", 518}, {"first", 162734}, {"last", 163251}, {"gaps", 0}, {"missing", 0}});
  CHECK(capture["bodies"][0]["name"] == "RaceQuad");
  CHECK(capture["bodies"][0]["tracked_frames"] == 518);
}

TEST_CASE_METHOD(Shell, "inspect finds the layouts that fit a frame, and refuses a wrong one", "[inspect]") {
  natnet::Frame frame;
  frame.bodies.push_back({7, Pose{{0.5, 1, 2}}, 0.001, true});
  folder.write("frame.bin", natnet::encode(frame, {4, 0}));
  const Json answer = json("inspect frame.bin");
  CHECK(answer["versions_that_fit"] == Json{"3.0", "3.1", "4.0"});
  CHECK(answer["bodies"][0]["position"] == Json{0.5, 1, 2});
  CHECK_THAT(run("inspect frame.bin --natnet-version 2.5").err, ContainsSubstring("does not fit NatNet 2.5"));
}

TEST_CASE_METHOD(Shell, "inspect reads what a Net F/T box sends", "[inspect]") {
  folder.write("record",
               netft::encode(std::array{netft::Record{1, 7000070, {0x80020000}, {1, -2, 3, 4, 5, 6}}}));
  const Json record = json("inspect record")["records"][0];
  CHECK(record["good"] == false);
  CHECK(record["counts"][1] == -2);
  netft::Configuration box;
  box.scaling.counts_per_torque = 500;
  folder.write("page", netft::encodePage(box));
  CHECK(json("inspect page")["counts_per_torque"] == 500);
}

TEST_CASE_METHOD(Shell, "inspect says how a recording ended, by either of its files", "[inspect]") {
  json("teach -w lab --teachers 1 --episodes 1");
  std::filesystem::path path = std::filesystem::directory_iterator(folder.path() / "lab/demos")->path();
  const Json whole = json("inspect " + quotedPath(path.replace_extension(".csv")));
  CHECK(whole["interrupted"] == false);
  CHECK(whole["duration_s"] == whole["outcome"]["duration_s"]);

  const std::string rows = readFile(path, 100 * kMegabyte);
  replaceFile(path, rows.substr(0, rows.find("\n1.01,") + 20));
  Json description = Json::parse(readFile(path.replace_extension(".json"), kMegabyte));
  description["outcome"] = nullptr;
  replaceFile(path, description.dump());
  const Json cut = json("inspect " + quotedPath(path));
  CHECK(cut["interrupted"] == true);
  CHECK(cut["duration_s"] == 1);
}

TEST_CASE_METHOD(Shell, "a body's name cannot break the JSON or drive the terminal", "[inspect]") {
  const MotiveTake take{.bodies = {"a\xFF\x1B[2J\xC2\x9B é"}};
  folder.write("take.csv", take.header() + take.row(0, {Pose()}));
  CHECK_THAT(json("inspect take.csv")["bodies"][0]["name"].get<std::string>(),
             ContainsSubstring("a\uFFFD\x1B"));
  const std::string text = run("inspect take.csv").out;
  CHECK_THAT(text, ContainsSubstring(R"(name: a\xff\x1b[2J\x9b é)"));
}

}  // namespace blindplug
