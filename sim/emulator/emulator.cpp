#include "sim/emulator/emulator.h"

#include <QTimer>

#include "core/devices/links/local_clock.h"
#include "sim/emulator/box_server.h"
#include "sim/emulator/motive_server.h"

namespace blindplug {

struct Emulator::Servers {
  Servers(const EmulatorSettings& chosen, const Measurands& measurands)
      : settings(chosen), motive(chosen, measurands.body, now), box(chosen, measurands.wrench, now) {}

  EmulatorSettings settings;
  std::function<double()> now = [start = localTime()] { return localTime() - start; };
  MotiveServer motive;
  BoxServer box;
  QTimer ticks;
};

Emulator::Emulator(const EmulatorSettings& settings, const Measurands& measurands) {
  constexpr std::chrono::milliseconds kTick{1};
  check(settings);
  servers_ = std::make_unique<Servers>(settings, measurands);
  QObject::connect(&servers_->ticks, &QTimer::timeout, &servers_->ticks, [this] {
    servers_->motive.advance(faults());
    servers_->box.advance(faults());
  });
  servers_->ticks.setTimerType(Qt::PreciseTimer);
  servers_->ticks.start(kTick);
}

Emulator::~Emulator() = default;

EmulatorPorts Emulator::ports() const {
  const MotiveServer& motive = servers_->motive;
  const BoxServer& box = servers_->box;
  return {motive.commandPort(), motive.dataPort(), box.rdtPort(), box.httpPort(), box.tcpPort()};
}

RigSettings Emulator::rigSettings() const {
  const MotiveEmulation& motive = servers_->settings.motive;
  const EmulatorPorts bound = ports();
  RigSettings rig;
  rig.motive.host = rig.sensor.host = dotted(kLoopback);
  rig.motive.command_port = bound.command;
  rig.motive.data_port = bound.data;
  rig.motive.group = motive.group;
  rig.motive.body = motive.body;
  if (!motive.version.atLeast(3, 0)) rig.motive.up = motive.up;
  rig.sensor.rdt_port = bound.rdt;
  rig.sensor.http_port = bound.http;
  rig.sensor.tcp_port = bound.tcp;
  return rig;
}

double Emulator::time() const {
  return servers_->now();
}

const Faults& Emulator::faults() const {
  return servers_->settings.faults;
}

void Emulator::setFaults(const Faults& faults) {
  check(faults);
  servers_->settings.faults = faults;
}

void Emulator::loseTracking(double seconds) {
  servers_->motive.loseTracking(seconds);
}

void Emulator::saturate(double seconds) {
  servers_->box.saturate(seconds);
}

void Emulator::restartMotive() {
  servers_->motive.restart(kRestartTime);
}

void Emulator::restartSensor() {
  servers_->box.restart(kRestartTime);
}

void Emulator::restart() {
  restartMotive();
  restartSensor();
}

SentCounts Emulator::framesSent() const {
  return servers_->motive.counts();
}

SentCounts Emulator::recordsSent() const {
  return servers_->box.counts();
}

}  // namespace blindplug
