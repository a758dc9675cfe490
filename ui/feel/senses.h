#pragma once

#include <QAction>
#include <QElapsedTimer>

#include "ui/feel/fingertip.h"
#include "ui/feel/gamepad.h"
#include "ui/feel/loudspeaker.h"
#include "ui/state/session.h"

namespace blindplug {

/// Searching without the screen: reads the gamepad, and gives a person's contacts back as sound and rumble.
/// While the window is not in front, the gamepad is at rest and no contact is played.
class Senses : public QObject {
  Q_OBJECT

 public:
  /// `surface` is any widget of the window.
  Senses(const Session& session, QWidget* surface);

  /// These two are checkable. They and the volume are remembered.
  QAction* sound() const { return sound_; }
  QAction* rumble() const { return rumble_; }
  /// [%]
  int volume() const { return volume_; }
  /// Also plays a tap to judge it by.
  void setVolume(int volume);

  /// Empty if there is none.
  const QString& gamepadName() const { return gamepad_name_; }
  /// Whether sound is on, and the last attempt to play found no device.
  bool lacksLoudspeaker() const { return sound_->isChecked() && !loudspeaker_found_; }

 signals:
  /// A device came or went, or the sound was set.
  void changed();
  void pressed(PadButton button);
  /// See motionOf.
  void steered(const Twist& motion);

 private:
  bool inFront() const;
  const Snapshot::Touch& touch() const;
  void applyVolume();
  void onStateChanged();
  void feel();
  void poll();
  void pace();

  const Session& session_;
  QWidget* surface_;
  QAction* sound_;
  QAction* rumble_;
  int volume_;
  bool searching_ = false;
  bool loudspeaker_found_ = true;
  QString gamepad_name_;
  Fingertip fingertip_;
  Rumbler rumbler_;
  Gamepad gamepad_;  ///< outlives the loudspeaker, which starts and stops SDL's audio on another thread
  Loudspeaker loudspeaker_;
  QTimer polling_;
  QElapsedTimer since_poll_;
};

}  // namespace blindplug
