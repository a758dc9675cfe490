#pragma once

#include <QThreadPool>
#include <QTimer>
#include <memory>

#include "ui/feel/synthesiser.h"

namespace blindplug {

/// Plays a Synthesiser on the default sound device, if there is one. The device is open only while there is
/// something to hear, since even a paused one is fed silence a hundred times a second. It is opened and
/// closed off the GUI thread.
class Loudspeaker : public QObject {
  Q_OBJECT

 public:
  Loudspeaker();
  ~Loudspeaker() override;

  void feel(const Sensation& sensation);
  void announce(Chime chime);
  /// From 0, which keeps the device closed, to 1.
  void setVolume(double volume);
  /// Keeps the device open through silence, so that a tap comes without delay.
  void setAlert(bool alert);

 signals:
  /// After each attempt to open the device.
  void tried(bool found);

 private:
  class Device;

  void wake();
  void rest();

  Synthesiser synthesiser_;
  bool audible_ = true;
  bool alert_ = false;
  bool awake_ = false;
  QTimer fading_;
  std::unique_ptr<Device> device_;  ///< belongs to the queue
  QThreadPool queue_;
};

}  // namespace blindplug
