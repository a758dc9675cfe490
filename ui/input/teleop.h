#pragma once

#include <QWidget>
#include <set>

#include "core/control/hand.h"

class QKeyEvent;
class QMouseEvent;

namespace blindplug {

/// Turns keys, relative mouse motion and a gamepad's sticks into a HandInput. It listens to the whole
/// application, so the keys work wherever in the window the focus is, except in a text field or a menu.
class Teleop : public QObject {
  Q_OBJECT

 public:
  /// A captured pointer is hidden, and kept near the centre of `surface`.
  explicit Teleop(QWidget* surface);

  /// Starts from rest. Null stops driving and frees the pointer.
  void drive(std::shared_ptr<HandInput> input);

  /// Adds to what the keys ask for, until it is set again; see motionOf.
  void steer(const Twist& motion);

  bool captured() const { return pointer_.has_value(); }
  void setCaptured(bool captured);

 signals:
  void capturedChanged(bool captured);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Pointer {
    QPoint home;  ///< where it was captured, and is put back: where it wandered would betray the plug
    QPoint last;
    bool recentring = false;
  };

  bool handleKey(const QKeyEvent& event);
  bool handlePointer(QEvent& event);
  void followPointer(const QMouseEvent& event);
  void letGo();
  void sendVelocity();

  QWidget* surface_;
  std::shared_ptr<HandInput> input_;
  std::set<int> held_keys_;
  Qt::MouseButtons held_buttons_;
  Twist steered_;
  bool fine_ = false;
  std::optional<Pointer> pointer_;
};

}  // namespace blindplug
