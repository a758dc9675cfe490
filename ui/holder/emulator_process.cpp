#include "ui/holder/emulator_process.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "core/scene/scene_json.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

RigSettings announcedSettings(const QJsonObject& line) {
  const auto port = [&](const char* key) { return static_cast<Port>(line[key].toInt()); };
  RigSettings settings;
  settings.motive.command_port = port("natnet_port");
  settings.motive.body = line["body"].toString().toStdString();
  settings.sensor.rdt_port = port("netft_port");
  settings.sensor.http_port = port("http_port");
  settings.sensor.tcp_port = port("tcp_port");
  return settings;
}

}  // namespace

EmulatorProcess::EmulatorProcess(QString program) : program_(std::move(program)) {}

EmulatorProcess::~EmulatorProcess() {
  stop();
  for (QProcess* process : findChildren<QProcess*>()) {
    process->kill();
    process->waitForFinished();
  }
}

void EmulatorProcess::start() {
  stop();
  mounted_ = kDefaultScene;
  process_ = new QProcess(this);
  connect(process_, &QProcess::readyReadStandardOutput, this, &EmulatorProcess::readLines);
  connect(process_, &QProcess::finished, this, [this] {
    fail("The emulator has ended unexpectedly. " + QString::fromUtf8(process_->readAllStandardError()));
  });
  connect(process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
    if (error == QProcess::FailedToStart)
      fail(QString("The emulator, %1, did not start: %2").arg(program_, process_->errorString()));
  });
  process_->start(program_, {"emulate", "--json", "--until-input-ends", "--natnet-port", "0", "--netft-port",
                             "0", "--http-port", "0", "--tcp-port", "0", "--act", "start"});
}

void EmulatorProcess::stop() {
  begun_ = nullptr;
  QProcess* process = std::exchange(process_, nullptr);
  if (process == nullptr) return;
  process->disconnect(this);
  if (process->state() == QProcess::NotRunning) return process->deleteLater();
  connect(process, &QProcess::finished, process, &QObject::deleteLater);
  process->closeWriteChannel();
}

void EmulatorProcess::perform(Act act, const SceneChoice& scene, std::function<void()> begun) {
  if (std::exchange(mounted_, scene.name_or_path) != scene.name_or_path) send("scene " + mounted_);
  perform(act);
  begun_ = std::move(begun);
}

void EmulatorProcess::perform(Act act) {
  act_ = act;
  begun_ = nullptr;
  send(toQt(nameOf(act)));
}

void EmulatorProcess::cause(Fault fault) {
  if (fault == Fault::Restart) return send("restart");
  send(QString(fault == Fault::Saturate ? "saturate %1" : "lose-tracking %1").arg(kFaultSeconds));
}

void EmulatorProcess::send(const QString& line) {
  if (running()) process_->write(line.toLocal8Bit() + '\n');
}

void EmulatorProcess::readLines() {
  while (running() && process_->canReadLine()) {
    const QJsonObject line = QJsonDocument::fromJson(process_->readLine()).object();
    if (line.contains("natnet_port")) emit serving(announcedSettings(line));
    if (begun_ && line["doing"] == toQt(nameOf(act_))) std::exchange(begun_, nullptr)();
  }
}

void EmulatorProcess::fail(const QString& what) {
  stop();
  emit died(what.trimmed());
}

}  // namespace blindplug
