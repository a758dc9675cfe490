#pragma once

#include <QAction>
#include <QFrame>
#include <QProgressBar>

#include "ui/holder/calibration_guide.h"
#include "ui/holder/pages/step_sketch.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// The guide's present step: what to do, the countdown, the progress, and a refusal's reason. While it is on
/// the screen, Space starts and cancels the step.
class StepCard : public QFrame {
 public:
  explicit StepCard(CalibrationGuide& guide);

 private:
  void refresh();
  QString promptText() const;

  CalibrationGuide& guide_;
  QAction* start_;
  QLabel* title_;
  StepSketch* sketch_;
  QLabel* instruction_;
  QProgressBar* bar_;
  QLabel* prompt_;
  QLabel* trouble_;
  QPushButton* leave_;
};

}  // namespace blindplug
