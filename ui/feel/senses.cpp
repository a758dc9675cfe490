#include "ui/feel/senses.h"

#include <QApplication>
#include <QSettings>

#include "ui/style/widgets.h"

namespace blindplug {
namespace {

constexpr auto kVolumeSetting = "feel/volume";
constexpr int kFirstVolume = 70;  // [%]

// Between polls [ms].
constexpr int kWhileSearching = 10;
constexpr int kWhileWaitingForButton = 40;
constexpr int kWithoutGamepad = 1000;

/// Makes the action a switch that is on at first, and is remembered under its name.
QAction* remembered(QAction* action) {
  const QString setting = "feel/" + action->objectName();
  action->setCheckable(true);
  action->setChecked(QSettings().value(setting, true).toBool());
  QObject::connect(action, &QAction::toggled, [setting](bool on) { QSettings().setValue(setting, on); });
  return action;
}

Chime endingChime(const Snapshot* last) {
  return last != nullptr && last->reality && last->reality->outcome.connected ? Chime::Connected : Chime::End;
}

}  // namespace

Senses::Senses(const Session& session, QWidget* surface)
    : QObject(surface),
      session_(session),
      surface_(surface),
      sound_(remembered(
          makeKeyAction(this, "sound", "Sound", Qt::Key_F7,
                        "Hear your search's contacts, in stereo. F1 says what each sound means."))),
      rumble_(remembered(makeKeyAction(this, "rumble", "Rumble", Qt::Key_F8,
                                       "Feel your search's contacts in the gamepad, if it has motors."))),
      volume_(std::clamp(QSettings().value(kVolumeSetting, kFirstVolume).toInt(), 0, 100)) {
  connect(sound_, &QAction::toggled, this, &Senses::applyVolume);
  connect(&loudspeaker_, &Loudspeaker::tried, this, [this](bool found) {
    loudspeaker_found_ = found;
    emit changed();
  });
  connect(&session, &Session::stateChanged, this, &Senses::onStateChanged);
  connect(&session, &Session::snapshotChanged, this, &Senses::feel);
  connect(&polling_, &QTimer::timeout, this, &Senses::poll);
  applyVolume();
  since_poll_.start();
  polling_.start(0);
}

void Senses::setVolume(int volume) {
  volume_ = volume;
  QSettings().setValue(kVolumeSetting, volume);
  applyVolume();
  if (!searching_) loudspeaker_.feel({.reading = {}, .tap = 1});
}

bool Senses::inFront() const {
  return surface_->isActiveWindow() && QApplication::activePopupWidget() == nullptr;
}

const Snapshot::Touch& Senses::touch() const {
  static const Snapshot::Touch kFreeAir;
  return searching_ && session_.snapshot() && inFront() ? session_.snapshot()->touch : kFreeAir;
}

void Senses::applyVolume() {
  loudspeaker_.setVolume(sound_->isChecked() ? volume_ / 100.0 : 0);
  emit changed();
}

void Senses::onStateChanged() {
  const bool was_searching = std::exchange(searching_, session_.teaching());
  if (!searching_ && !was_searching) return;
  const Chime chime = searching_ ? Chime::Start : endingChime(session_.snapshot().get());
  loudspeaker_.announce(chime);
  loudspeaker_.setAlert(searching_);
  if (!gamepad_name_.isEmpty()) rumbler_.announce(chime);
  pace();
}

void Senses::feel() {
  const Sensation sensation = fingertip_.feel(touch());
  loudspeaker_.feel(sensation);
  rumbler_.feel(sensation);
}

void Senses::poll() {
  const std::vector<PadButton> buttons = gamepad_.poll();
  if (const QString name = toQt(gamepad_.name().value_or("")); name != gamepad_name_) {
    gamepad_name_ = name;
    emit changed();
  }
  const Rumble rumble = rumbler_.advance(static_cast<double>(since_poll_.restart()) / 1000);
  gamepad_.rumble(rumble_->isChecked() ? rumble : Rumble());
  pace();
  emit steered(motionOf(inFront() ? gamepad_.sticks() : Sticks(), touch().orientation));
  if (!inFront()) return;
  for (const PadButton button : buttons) emit pressed(button);
}

void Senses::pace() {
  const int with_gamepad = searching_ ? kWhileSearching : kWhileWaitingForButton;
  const int interval = gamepad_name_.isEmpty() ? kWithoutGamepad : with_gamepad;
  if (interval != polling_.interval()) polling_.setInterval(interval);
}

}  // namespace blindplug
