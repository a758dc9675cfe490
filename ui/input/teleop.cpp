#include "ui/input/teleop.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWindow>
#include <algorithm>

#include "ui/feel/sticks.h"

namespace blindplug {
namespace {

constexpr double kKeySpeed = 0.10;        // [m/s]
constexpr double kKeyTurnRate = 0.5;      // [rad/s]
constexpr double kMovePerPixel = 0.0004;  // [m]
constexpr double kTurnPerPixel = 0.002;   // [rad]
constexpr double kMovePerNotch = 0.01;    // of the wheel [m]
constexpr int kPointerLeash = 80;         // how far it may stray before it is put back in the centre [px]

/// Either key moves along, or turns about, one of S's axes.
struct Binding {
  Qt::Key key;
  Qt::Key other_key;
  Vec3 Twist::*motion;
  int axis;
  double sign;
};

constexpr auto kBindings = std::to_array<Binding>({
    {Qt::Key_E, Qt::Key_PageUp, &Twist::linear, 0, -1},
    {Qt::Key_Q, Qt::Key_PageDown, &Twist::linear, 0, 1},
    {Qt::Key_A, Qt::Key_Left, &Twist::linear, 1, -1},
    {Qt::Key_D, Qt::Key_Right, &Twist::linear, 1, 1},
    {Qt::Key_S, Qt::Key_Down, &Twist::linear, 2, -1},
    {Qt::Key_W, Qt::Key_Up, &Twist::linear, 2, 1},
    {Qt::Key_O, Qt::Key_O, &Twist::angular, 0, -1},
    {Qt::Key_U, Qt::Key_U, &Twist::angular, 0, 1},
    {Qt::Key_K, Qt::Key_K, &Twist::angular, 1, -1},
    {Qt::Key_I, Qt::Key_I, &Twist::angular, 1, 1},
    {Qt::Key_L, Qt::Key_L, &Twist::angular, 2, -1},
    {Qt::Key_J, Qt::Key_J, &Twist::angular, 2, 1},
});

bool movesThePlug(int key) {
  return std::ranges::any_of(kBindings,
                             [key](const Binding& b) { return b.key == key || b.other_key == key; });
}

bool keysAreWantedElsewhere(const QWidget& surface) {
  const QWidget* focus = QApplication::focusWidget();
  return !surface.isActiveWindow() || QApplication::activePopupWidget() != nullptr ||
         (focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled));
}

double gainOf(bool fine) {
  return fine ? kFineShare : 1;
}

}  // namespace

Teleop::Teleop(QWidget* surface) : QObject(surface), surface_(surface) {
  // A key that is released while another window has the focus is never reported.
  connect(qApp, &QApplication::focusWindowChanged, this, &Teleop::letGo);
}

void Teleop::drive(std::shared_ptr<HandInput> input) {
  input_ = std::move(input);
  held_keys_.clear();
  held_buttons_ = {};
  if (input_) {
    qApp->installEventFilter(this);
    surface_->setFocus();
  } else {
    qApp->removeEventFilter(this);
    setCaptured(false);
  }
}

void Teleop::steer(const Twist& motion) {
  steered_ = motion;
  sendVelocity();
}

void Teleop::setCaptured(bool captured) {
  if (captured == this->captured() || (captured && !input_)) return;
  if (captured) {
    pointer_ = Pointer{QCursor::pos(), QCursor::pos()};
    surface_->setFocus();
    surface_->grabMouse(Qt::BlankCursor);
  } else {
    QCursor::setPos(pointer_->home);
    pointer_.reset();
    surface_->releaseMouse();
    held_buttons_ = {};
    sendVelocity();
  }
  emit capturedChanged(captured);
}

bool Teleop::eventFilter(QObject* watched, QEvent* event) {
  // Input passes through a QWindow once, before any widget sees it.
  if (!watched->isWindowType()) return false;
  if (event->type() == QEvent::Show && QApplication::activePopupWidget() != nullptr) letGo();
  if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
    return handleKey(*static_cast<QKeyEvent*>(event));
  }
  return captured() && handlePointer(*event);
}

bool Teleop::handleKey(const QKeyEvent& event) {
  const bool pressed = event.type() == QEvent::KeyPress;
  if (event.key() == Qt::Key_Escape && captured()) {
    setCaptured(false);
    return true;
  }
  fine_ = event.key() == Qt::Key_Shift ? pressed : event.modifiers().testFlag(Qt::ShiftModifier);
  const bool ours = movesThePlug(event.key()) && !keysAreWantedElsewhere(*surface_) &&
                    !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  // A repeated press counts, so that a key held since before the search began works.
  if (event.isAutoRepeat() && !pressed) return ours;
  if (pressed && ours) held_keys_.insert(event.key());
  if (!pressed) held_keys_.erase(event.key());
  sendVelocity();
  return ours;
}

bool Teleop::handlePointer(QEvent& event) {
  switch (event.type()) {
    case QEvent::MouseMove:
      followPointer(static_cast<QMouseEvent&>(event));
      return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
      held_buttons_ = static_cast<QMouseEvent&>(event).buttons();
      sendVelocity();
      return true;
    case QEvent::Wheel: {
      const double notches =
          static_cast<QWheelEvent&>(event).angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
      input_->moveBy(-Vec3::UnitX() * notches * kMovePerNotch * gainOf(fine_));
      return true;
    }
    default:
      return false;
  }
}

void Teleop::followPointer(const QMouseEvent& event) {
  const QPoint position = event.globalPosition().toPoint();
  const QPoint center = surface_->mapToGlobal(surface_->rect().center());
  const int strayed = (position - center).manhattanLength();
  // Events from before the jump may still be on their way, so it is recognised by where it lands.
  if (pointer_->recentring && strayed < (position - pointer_->last).manhattanLength()) {
    pointer_->last = center;
    pointer_->recentring = false;
  }
  const QPoint step = position - std::exchange(pointer_->last, position);
  if (!pointer_->recentring && strayed > kPointerLeash) {
    pointer_->recentring = true;
    QCursor::setPos(center);
  }
  if (step.isNull()) return;
  if (held_buttons_.testFlag(Qt::MiddleButton)) {
    input_->turnBy(Vec3(0, -step.y(), -step.x()) * kTurnPerPixel * gainOf(fine_));
  } else {
    input_->moveBy(Vec3(0, step.x(), -step.y()) * kMovePerPixel * gainOf(fine_));
  }
}

void Teleop::letGo() {
  held_keys_.clear();
  fine_ = false;
  setCaptured(false);
  sendVelocity();
}

void Teleop::sendVelocity() {
  if (!input_) return;
  Twist direction;
  for (const Binding& binding : kBindings) {
    if (held_keys_.contains(binding.key) || held_keys_.contains(binding.other_key)) {
      (direction.*binding.motion)[binding.axis] += binding.sign;
    }
  }
  if (held_buttons_.testFlag(Qt::LeftButton)) direction.linear.x() = -1;
  if (held_buttons_.testFlag(Qt::RightButton)) direction.linear.x() = 1;
  const double gain = gainOf(fine_);
  input_->setVelocity({atMost(direction.linear.normalized() + steered_.linear, 1) * kKeySpeed * gain,
                       (direction.angular + steered_.angular) * kKeyTurnRate * gain});
}

}  // namespace blindplug
