#pragma once

#include <QThreadPool>
#include <QTimer>

#include "sim/workflow/live_episode.h"
#include "ui/holder/emulator_process.h"
#include "ui/state/problem_log.h"

namespace blindplug {

/// The window's connection to a holder, real or emulated. While there is none, nothing runs.
class Connection : public QObject {
  Q_OBJECT

 public:
  /// `program` is started for the emulator.
  Connection(ProblemLog& problems, QString program);

  void open(const RigSettings& settings);
  void openEmulator();
  /// Whatever is listening comes to the end of its readings.
  void close();

  /// From being asked to open, whether or not anything answers.
  bool isOpen() const { return rig_ != nullptr || emulator_.running(); }
  /// Also true of an emulator that the user started, and connected to by its address.
  bool emulated() const { return emulator_.running() || found_emulator_; }
  const RigHealth& health() const { return health_; }
  /// Why the readings cannot be relied on now; empty if they can.
  QString obstacle() const;

  /// Only while there is no obstacle.
  Instruments instruments() const;
  LiveEpisode::Listen listener() const;

  /// Calls `ready` when the holder is where the act begins: at once, unless the hand is our emulator's.
  void prepare(Act act, const SceneChoice& scene, std::function<void()> ready);
  /// Its commands do nothing unless it is running.
  EmulatorProcess& emulator() { return emulator_; }

 signals:
  /// It was opened or closed, or has turned out to lead to an emulator.
  void changed();
  /// A few times a second while it is open, and after every change.
  void healthChanged();

 private:
  void attach(const RigSettings& settings);
  void release();
  void poll();
  void announce();

  EmulatorProcess emulator_;
  std::shared_ptr<const Rig> rig_;
  RigHealth health_;
  bool found_emulator_ = false;
  QTimer polling_;
  QThreadPool closing_;  ///< a rig waits for its thread when it is destroyed
};

}  // namespace blindplug
