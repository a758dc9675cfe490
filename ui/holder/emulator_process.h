#pragma once

#include <QProcess>
#include <functional>

#include "core/devices/rig.h"
#include "sim/emulator/emulated_holder.h"
#include "ui/state/scene_choice.h"

namespace blindplug {

/// `blindplug emulate` as a child process, on free ports of this computer. It ends with this object.
class EmulatorProcess : public QObject {
  Q_OBJECT

 public:
  enum class Fault { LoseTracking, Saturate, Restart };
  static constexpr int kFaultSeconds = 3;

  explicit EmulatorProcess(QString program);
  ~EmulatorProcess() override;

  void start();
  /// Returns at once; the process ends in its own time.
  void stop();
  bool running() const { return process_ != nullptr; }

  /// Mounts the scene's socket, and calls `begun` once the hand has begun the act. An earlier `begun` that is
  /// still waiting is dropped.
  void perform(Act act, const SceneChoice& scene, std::function<void()> begun);
  void perform(Act act);
  void cause(Fault fault);

 signals:
  void serving(const blindplug::RigSettings& settings);
  /// It ended, or never began, without having been stopped.
  void died(const QString& reason);

 private:
  void send(const QString& line);
  void readLines();
  void fail(const QString& what);

  QString program_;
  QProcess* process_ = nullptr;
  QString mounted_;
  Act act_ = Act::Start;
  std::function<void()> begun_;
};

}  // namespace blindplug
