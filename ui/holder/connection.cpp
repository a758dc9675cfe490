#include "ui/holder/connection.h"

#include "core/base/error.h"
#include "ui/style/text.h"

namespace blindplug {

Connection::Connection(ProblemLog& problems, QString program) : emulator_(std::move(program)) {
  polling_.setInterval(std::chrono::milliseconds(250));
  polling_.callOnTimeout(this, &Connection::poll);
  connect(&emulator_, &EmulatorProcess::serving, this, &Connection::attach);
  connect(&emulator_, &EmulatorProcess::died, this, [this, &problems](const QString& reason) {
    problems.fail(reason.toStdString());
    close();
  });
}

void Connection::open(const RigSettings& settings) {
  release();
  attach(settings);
}

void Connection::openEmulator() {
  release();
  emulator_.start();
  announce();
}

void Connection::close() {
  release();
  announce();
}

QString Connection::obstacle() const {
  if (!isOpen()) return "The holder is not connected. Connect it under Devices.";
  for (const auto& [name, link] : {std::pair{"Motive", &health_.motive}, {"Net F/T", &health_.sensor}}) {
    if (link->state != LinkState::Good)
      return QString("%1: %2. %3").arg(name, headlineText(*link), toQt(link->advice)).trimmed();
  }
  return {};
}

Instruments Connection::instruments() const {
  Instruments instruments = rig_->instruments();
  instruments.emulated = instruments.emulated || emulated();
  return instruments;
}

LiveEpisode::Listen Connection::listener() const {
  return [weak = std::weak_ptr(rig_)](const std::stop_token& stop) {
    const auto rig = weak.lock();
    if (!rig) throw Cancelled();
    return rig->listen(stop);
  };
}

void Connection::prepare(Act act, const SceneChoice& scene, std::function<void()> ready) {
  if (!emulator_.running()) return ready();
  emulator_.perform(act, scene, std::move(ready));
}

void Connection::attach(const RigSettings& settings) {
  rig_ = std::make_shared<const Rig>(settings);
  polling_.start();
  announce();
}

void Connection::release() {
  polling_.stop();
  emulator_.stop();
  health_ = {};
  found_emulator_ = false;
  if (rig_) closing_.start([rig = std::move(rig_)]() mutable { rig.reset(); });
}

void Connection::poll() {
  health_ = rig_->health();
  if (!emulated() && rig_->instruments().emulated) {
    found_emulator_ = true;
    emit changed();
  }
  emit healthChanged();
}

void Connection::announce() {
  emit changed();
  emit healthChanged();
}

}  // namespace blindplug
