// The real holder's commands, against the emulator in a process of its own, in real time.

#include <csignal>
#include <deque>
#include <thread>

#include "core/workspace/recording.h"
#include "tests/app/shell.h"

namespace blindplug {
namespace {

using namespace std::chrono_literals;

/// The program, left running.
struct Running {
  Running(const Shell& shell, const QString& arguments, QProcess::ProcessChannel heard) {
    process.setWorkingDirectory(QString::fromStdString(shell.folder.path()));
    process.setReadChannel(heard);
    process.start(BLINDPLUG_PROGRAM, QProcess::splitCommand(arguments));
  }

  void type(const std::string& line) {
    process.write((line + "\n").c_str());
    process.waitForBytesWritten();
  }

  std::string awaitLine(const std::string& with) {
    std::string heard;
    while (process.canReadLine() || process.waitForReadyRead(120'000)) {
      std::string line = process.canReadLine() ? process.readLine().toStdString() : "";
      if (line.find(with) != std::string::npos) return line;
      heard += line;
    }
    throw Error("No line had \"{}\" among:\n{}", with, heard);
  }

  Json answer() {
    REQUIRE(process.waitForFinished(-1));
    CAPTURE(process.readAllStandardError().toStdString());
    REQUIRE(process.exitCode() == 0);
    return Json::parse(process.readAllStandardOutput().toStdString());
  }

  QProcess process;
};

struct Emulated : Running {
  Emulated(const Shell& shell, const QString& options)
      : Running(
            shell,
            "emulate --json --until-input-ends --natnet-port 0 --data-port 0 --netft-port 0 --http-port 0 "
            "--tcp-port 0 " +
                options,
            QProcess::StandardOutput) {
    const Json ports = Json::parse(awaitLine("natnet_port"));
    const auto port = [&](const char* key) { return ports[key].get<int>(); };
    addresses =
        QString(" --natnet 127.0.0.1:%1 --data-port %2 --netft 127.0.0.1:%3 --http-port %4 --tcp-port %5")
            .arg(port("natnet_port"))
            .arg(port("data_port"))
            .arg(port("netft_port"))
            .arg(port("http_port"))
            .arg(port("tcp_port"));
  }

  QString addresses;
};

std::vector<Frame> onlyRecording(const Shell& shell) {
  const Workspace workspace(shell.folder.path() / "lab");
  REQUIRE(workspace.demonstrations().items.size() == 1);
  return readFrames(workspace, workspace.demonstrations().items.front());
}

/// Returns once the only recording has rows.
void awaitRecording(const Shell& shell) {
  const Workspace workspace(shell.folder.path() / "lab");
  for (int waited = 0; waited < 3000; ++waited, std::this_thread::sleep_for(10ms)) {
    const std::vector<Demonstration> begun = workspace.demonstrations().items;
    std::error_code absent;
    if (!begun.empty() && file_size(workspace.samplesFile(begun.front().id), absent) > 1000 && !absent)
      return;
  }
  FAIL("Nothing is being recorded.");
}

TEST_CASE_METHOD(Shell,
                 "holders calibrated and recorded through the sockets teach a policy to find the socket",
                 "[holder]") {
  const std::array<QString, 4> kinds{"", "--natnet-version 2.9 --multicast",
                                     "--up z --frame-rate 240 --sample-rate 3500",
                                     "--natnet-version 3.0 --drop 0.02 --reorder 0.02 --delay 0.01"};
  std::deque<Emulated> emulators;
  std::deque<Running> calibrating;
  for (int i = 0; i < std::ssize(kinds); ++i) {
    emulators.emplace_back(
        *this, QString("--act start --seed %1 --write-calibration hidden%1.json ").arg(i) + kinds.at(i));
    calibrating.emplace_back(
        *this, QString("calibrate --json --countdown 0 -w rig%1").arg(i) + emulators[i].addresses,
        QProcess::StandardError);
  }
  for (const char* step : {"air", "seat", "wall", "edges"}) {
    for (int i = 0; i < std::ssize(kinds); ++i) {
      calibrating[i].awaitLine("Press Enter");
      emulators[i].type(step);
      emulators[i].awaitLine(step);
      calibrating[i].type("");
    }
  }
  std::deque<Running> recording;
  for (int i = 0; i < std::ssize(kinds); ++i) {
    const Json stored = calibrating[i].answer();
    const Calibration found = readCalibration(JsonReader(stored, "the answer"));
    const Calibration hidden = loadCalibration(folder.path() / fmt::format("hidden{}.json", i));
    CHECK((found.plug_in_body.position - hidden.plug_in_body.position).norm() < 0.001);
    Random random(i, Stream::Noise);
    for (int turn = 0; turn < 200; ++turn) {
      const Rotation R_RB = turnBy(3 * random.normal3());
      REQUIRE(found.sensor.load(hidden.sensor.inFreeAir(R_RB), R_RB).force.norm() < 0.2);
    }
    emulators[i].type("trials");
    recording.emplace_back(
        *this,
        QString("record --json -w lab --trials 4 --calibration rig%1/calibration.json").arg(i) +
            emulators[i].addresses,
        QProcess::StandardOutput);
  }
  int connected = 0;
  for (Running& recorder : recording) {
    const Json answer = recorder.answer();
    for (const Json& trial : answer["demonstrations"]) connected += trial["connected"].get<bool>() ? 1 : 0;
  }
  emulators.clear();
  CHECK(connected >= 14);
  CHECK(json("train -w lab --method gmm")["demonstrations"] == 16);
  CHECK(json("train -w lab --method qem")["demonstrations"] == 16);
  // The recordings differ from run to run, and one fit to so few finds anything from 40 to 100 %.
  const Json policies = json(
      "evaluate -w lab --policy gmm --policy qem --episodes 40 --until found --out rows.csv")["policies"];
  CHECK(std::max(policies["gmm"]["found"].get<double>(), policies["qem"]["found"].get<double>()) >= 0.5);
}

TEST_CASE_METHOD(Shell, "a recording at 360 Hz and 7 kHz loses nothing", "[holder]") {
  const Emulated emulator(*this, "--frame-rate 360 --sample-rate 7000 --write-calibration hidden.json");
  const Json answer = json("record -w lab --seconds 8 --calibration hidden.json" + emulator.addresses);
  CHECK(answer["natnet"]["received"] >= 360 * 7.5);
  CHECK(answer["netft"]["received"] >= 7000 * 7.5);
  CHECK(answer["natnet"]["lost"] == 0);
  CHECK(answer["netft"]["lost"] == 0);
  CHECK(onlyRecording(*this).size() == 800);
}

TEST_CASE_METHOD(Shell, "faults during a recording become gaps, and it goes on", "[holder]") {
  Emulated emulator(*this, "--act air --write-calibration hidden.json");
  Running recorder(*this, "record -w lab --json --seconds 9 --calibration hidden.json" + emulator.addresses,
                   QProcess::StandardOutput);
  awaitRecording(*this);
  for (const char* fault : {"lose-tracking 0.5", "saturate 0.5", "restart"}) {
    emulator.type(fault);
    std::this_thread::sleep_for(1s);
  }
  recorder.answer();
  const std::vector<Frame> frames = onlyRecording(*this);
  std::map<Gap, int> gaps;
  for (const Frame& frame : frames) {
    ++gaps[frame.sample.gap];
    REQUIRE(frame.sample.wrench.force.norm() < 0.5);
  }
  CHECK(gaps[Gap::Pose] >= 140);
  CHECK(gaps[Gap::Force] >= 45);
  CHECK(frames.back().sample.gap == Gap::None);
}

TEST_CASE_METHOD(Shell, "a recording that is killed or stopped keeps its samples", "[holder]") {
  const int signal = GENERATE(SIGKILL, SIGINT);
  const Emulated emulator(*this, "--act start");
  Running recorder(*this, "record -w lab" + emulator.addresses, QProcess::StandardOutput);
  awaitRecording(*this);
  std::this_thread::sleep_for(1s);
  ::kill(static_cast<pid_t>(recorder.process.processId()), signal);
  REQUIRE(recorder.process.waitForFinished());
  CHECK(onlyRecording(*this).size() >= 80);
  CHECK(Workspace(folder.path() / "lab").demonstrations().items.front().outcome.has_value() ==
        (signal == SIGINT));
}

TEST_CASE_METHOD(Shell, "record says what is wrong with the devices, and writes nothing", "[holder]") {
  Emulated emulator(*this, "--act start");
  const auto complaint = [&](const QString& options, int status = 1) {
    const Result result = run("record -w lab --wait 4 " + options + emulator.addresses);
    CHECK(result.status == status);
    return result.err;
  };
  CHECK_THAT(complaint("--body plug"), ContainsSubstring("No such body") && ContainsSubstring("decoy"));
  CHECK_THAT(complaint("--trials 2"), ContainsSubstring("needs a calibration"));
  CHECK_THAT(complaint("--up x", 2), ContainsSubstring("y, z"));
  emulator.type("lose-tracking 60");
  CHECK_THAT(complaint(""), ContainsSubstring("Not tracked"));
  emulator.process.closeWriteChannel();
  REQUIRE(emulator.process.waitForFinished());
  CHECK_THAT(complaint(""),
             ContainsSubstring("Motive: No answer") && ContainsSubstring("Net F/T: No answer"));
  CHECK_FALSE(exists(folder.path() / "lab"));
}

}  // namespace
}  // namespace blindplug
