#include <QDeadlineTimer>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>
#include <QTcpServer>
#include <QUdpSocket>

#include "tests/ui/user.h"
#include "ui/panels/demonstration_table.h"

namespace blindplug {
namespace {

enum HolderStage { kDevices, kCalibrate, kRecord, kReview };

/// A user at the real holder's panel, in a workspace that is not empty.
struct Experimenter {
  Experimenter() { user.click("real holder"); }

  void open(HolderStage stage) const { user.openTab("holder stages", stage); }
  bool comesToRead(const QString& words) const {
    return eventually([&] { return user.reads(words); });
  }
  bool streamsAreGood() {
    return eventually([this] { return user.lab().connection.health().good(); });
  }
  /// Presses Space until it has the effect: on a loaded machine, a stream may falter just as it is pressed.
  void pressSpaceFor(const QString& button, const std::function<bool()>& effect) const {
    for (int attempt = 0; attempt < 5; ++attempt) {
      user.find(button);
      user.press("space");
      const QDeadlineTimer patience(std::chrono::seconds(5));
      if (eventually([&] { return effect() || patience.hasExpired(); }) && effect()) return;
    }
    FAIL("Space did nothing.");
  }

  void awaitAcceptance(CalibrationStep step) {
    const CalibrationGuide& guide = user.lab().guide;
    REQUIRE(eventually([&] { return !guide.busy(); }));
    INFO(guide.refusal().toStdString());
    REQUIRE((guide.report() && guide.report()->step == step));
  }
  void calibrate() {
    open(kCalibrate);
    for (const CalibrationStep step : kFullCalibration) {
      pressSpaceFor("start step", [this] { return user.lab().guide.busy(); });
      awaitAcceptance(step);
    }
  }
  void startTrial() {
    pressSpaceFor("advance", [this] { return user.lab().experiment.underWay(); });
    REQUIRE(comesToRead("● Recording"));
  }
  std::vector<Demonstration> trials() const {
    std::vector<Demonstration> all = workspace.demonstrations().items;
    std::erase_if(all, [](const Demonstration& d) { return d.source != Source::Holder; });
    return all;
  }

  ScratchFolder folder;
  Workspace workspace{folder.path()};
  Demonstration synthetic = addOneDemonstration(workspace);
  User user{workspace};
};

/// A port of this computer on which nothing ever answers.
struct DeafPort {
  DeafPort() { socket.bind(QHostAddress::LocalHost); }
  QString address() const { return QString("127.0.0.1:%1").arg(socket.localPort()); }

  QUdpSocket socket;
};

Calibration calibrationWithResidual(double force) {
  Calibration calibration;
  calibration.residuals.force = force;
  return calibration;
}

}  // namespace

TEST_CASE_METHOD(Experimenter, "devices that do not answer are explained, and no trial can start",
                 "[window]") {
  user.fill("Motive", "127.0.0.1:99999");
  user.click("connect");
  REQUIRE(comesToRead("is not an address"));
  CHECK_FALSE(user.lab().connection.isOpen());

  const DeafPort motive;
  const DeafPort sensor;
  QTcpServer deaf_box;
  REQUIRE(deaf_box.listen(QHostAddress::LocalHost));
  user.fill("Motive", motive.address());
  user.fill("Net F/T", sensor.address());
  // The box's other ports are below the fold, and off a small screen.
  for (const char* name : {"HTTP port", "TCP port"})
    user.window().findChild<QSpinBox*>(name)->setValue(deaf_box.serverPort());
  user.click("connect");
  for (const char* stream : {"motive state", "sensor state"})
    CHECK(eventually([&] { return user.find<QLabel>(stream)->text() == "▲ No answer"; }));
  const std::string advice = user.lab().connection.health().motive.advice;
  CHECK((!advice.empty() && user.reads(QString::fromStdString(advice))));
  CHECK(QSettings().value("devices/Motive") == motive.address());

  open(kRecord);
  user.fill("Code", "P01");
  user.press("space");
  CHECK(comesToRead("Motive: No answer"));
  CHECK_FALSE(user.lab().experiment.canAdvance());
  CHECK(trials().empty());
}

TEST_CASE_METHOD(Experimenter,
                 "the emulator never has the real holder's calibration, and its death is reported",
                 "[window]") {
  const ScratchFolder elsewhere;
  Workspace(elsewhere.path()).save(calibrationWithResidual(0.123));
  open(kCalibrate);
  user.click("load calibration");
  user.answerFileDialog(elsewhere.path() / "calibration.json");
  REQUIRE(comesToRead("0.123 N"));
  CHECK(workspace.calibration().has_value());

  open(kDevices);
  user.click("emulate");
  REQUIRE(streamsAreGood());
  CHECK(user.reads("not a real holder"));
  open(kRecord);
  CHECK(comesToRead("There is no calibration"));

  user.lab().connection.emulator().findChild<QProcess*>()->kill();
  CHECK(comesToRead("The emulator has ended unexpectedly"));
  CHECK_FALSE(user.sees("emulator"));
  CHECK_FALSE(QSettings().contains("devices/Motive"));
  open(kCalibrate);
  CHECK(comesToRead("0.123 N"));
}

TEST_CASE_METHOD(Experimenter,
                 "with the emulator, a newcomer gets from connecting to the end of the protocol",
                 "[window]") {
  const Session& session = user.context().session;
  workspace.save(calibrationWithResidual(0.123));
  user.click("emulate");
  REQUIRE(streamsAreGood());
  user.click("lose tracking");
  CHECK(comesToRead("▲ Not tracked"));
  REQUIRE(streamsAreGood());

  calibrate();
  CHECK(comesToRead("The emulator's calibration"));
  CHECK(workspace.calibration()->residuals.force == 0.123);
  user.click("go on");
  CHECK(comesToRead("Give the participant a code"));
  user.click("Sockets and trials");
  user.fill("Trials", "1");
  user.click("Sockets and trials");
  user.fill("Code", "P07");
  CHECK(comesToRead("Trial 1 of 1, socket A"));
  CHECK(comesToRead("The plug is in the start box"));

  // A trial outlasts a fault, and attempts to leave it. Space stops it from any panel.
  startTrial();
  user.click("lose tracking");
  CHECK(eventually([&] { return user.sees("gap"); }));
  user.press("n");
  user.press("ctrl+q");
  CHECK(comesToRead("A trial is being recorded. Let it end"));
  CHECK(comesToRead("Tracking was lost for"));
  user.openStep(1);
  REQUIRE(session.recording());
  user.press("space");
  REQUIRE(eventually([&] { return !session.recording(); }));
  user.openStep(0);
  REQUIRE(comesToRead("It was stopped after"));
  const std::string stopped = trials().at(0).id;

  // Space again replaces it with one that ends by itself.
  startTrial();
  REQUIRE(comesToRead("Change to socket B"));
  CHECK(user.reads("min left"));
  REQUIRE(trials().size() == 1);
  CHECK(trials()[0].id != stopped);
  user.click("redo trial");
  CHECK(comesToRead("Trial 1 of 1, socket A"));
  user.click("undo trial");
  REQUIRE(comesToRead("Change to socket B"));

  REQUIRE(streamsAreGood());
  user.click("locate");
  REQUIRE(eventually([this] { return user.lab().guide.busy(); }));
  awaitAcceptance(CalibrationStep::Socket);
  pressSpaceFor("advance", [this] { return user.reads("Trial 1 of 1, socket B"); });
  startTrial();
  REQUIRE(comesToRead("All trials done"));

  const std::vector<Demonstration> recorded = trials();
  REQUIRE(recorded.size() == 2);
  CHECK(recorded[1].trial.scene.name == "socket-b");
  CHECK(recorded[1].instruments->calibration->sockets.contains("socket-b"));
  for (const Demonstration& trial : recorded)
    CHECK((trial.teacher == "P07" && trial.group == Group::A && trial.scripted() && !trial.excluded));

  // The real P07 has done nothing yet.
  open(kDevices);
  user.click("disconnect");
  open(kRecord);
  CHECK(comesToRead("Trial 1 of 1, socket A"));
}

TEST_CASE_METHOD(Experimenter, "the list says where a demonstration came from, and what it lacks",
                 "[window]") {
  const auto add = [this](const std::string& id, Source source, const Instruments& instruments,
                          bool finished) {
    Demonstration demonstration = synthetic;
    demonstration.id = id;
    demonstration.teacher = "ada";
    demonstration.source = source;
    demonstration.instruments = instruments;
    if (!finished) demonstration.outcome.reset();
    workspace.save(demonstration);
    std::filesystem::copy_file(workspace.samplesFile(synthetic.id), workspace.samplesFile(id));
  };
  add("z3", Source::Holder, {Calibration(), false, {}}, false);
  add("z2", Source::Holder, {Calibration(), true, {}}, true);
  add("z1", Source::Import, {}, true);
  open(kReview);
  user.press("F5");
  REQUIRE(comesToRead("4 demonstrations"));

  const QAbstractItemModel* rows = user.find<QTableView>("demonstrations")->model();
  const auto cell = [rows](int row, int column) {
    return rows->index(row, column).data().toString().toStdString();
  };
  CHECK(cell(0, DemonstrationTable::kSource) == "holder");
  CHECK(cell(0, DemonstrationTable::kOutcome) == "interrupted");
  CHECK(cell(1, DemonstrationTable::kSource) == "emulator");
  CHECK(cell(2, DemonstrationTable::kSource) == "imported");
  CHECK(cell(2, DemonstrationTable::kOutcome) == "uncalibrated");
  user.openStep(1);
  CHECK(user.reads("2 demonstrations chosen"));
}

}  // namespace blindplug
