#pragma once

#include <memory>

#include "core/devices/rig.h"
#include "sim/emulator/emulator_settings.h"

namespace blindplug {

/// Motive and a Net F/T box, emulated on loopback in their real protocols, each with a clock of its own.
///
/// It serves while the event loop of the thread that made it runs, and only that thread may use it.
class Emulator {
 public:
  /// How long a restarting device says nothing [s].
  static constexpr double kRestartTime = 1;

  /// Throws Error if a setting is out of range or a port is taken.
  Emulator(const EmulatorSettings& settings, const Measurands& measurands);
  Emulator(const Emulator&) = delete;
  Emulator& operator=(const Emulator&) = delete;
  ~Emulator();

  /// As bound, so none is 0.
  EmulatorPorts ports() const;
  /// What connects a Rig to it. The up axis is given only where the Rig could not ask for it.
  RigSettings rigSettings() const;
  /// Since its start [s].
  double time() const;

  const Faults& faults() const;
  /// Throws Error, and keeps the old ones, if one is out of range.
  void setFaults(const Faults& faults);
  /// Frames keep the last pose, with the tracked flag clear.
  void loseTracking(double seconds);
  /// Records carry believable wrong numbers, with the saturation bit set.
  void saturate(double seconds);

  // A device falls silent and forgets its clients. Its counters, its clock and the bodies' IDs begin anew.
  void restartMotive();
  void restartSensor();
  void restart();

  SentCounts framesSent() const;
  /// In datagrams, which hold one record each unless the client asked for buffering.
  SentCounts recordsSent() const;

 private:
  struct Servers;
  std::unique_ptr<Servers> servers_;
};

}  // namespace blindplug
