#pragma once

#include <QLabel>

#include "ui/view/touch_dial.h"

namespace blindplug {

/// All that a blindfolded teacher is shown: the contact in words, and two dials.
class FeelView : public QFrame {
  Q_OBJECT

 public:
  FeelView();

  void setTouch(const Snapshot::Touch& touch);

 signals:
  void clicked();

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  QLabel* contact_;
  QLabel* force_;
  TouchDial* facing_;
  TouchDial* above_;
};

}  // namespace blindplug
