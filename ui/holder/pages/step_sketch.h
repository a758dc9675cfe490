#pragma once

#include <QWidget>

#include "core/devices/calibration/calibrator.h"

namespace blindplug {

/// A small drawing of what to do with the holder in a calibration step.
class StepSketch : public QWidget {
 public:
  StepSketch();

  void setStep(CalibrationStep step);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  CalibrationStep step_ = CalibrationStep::Air;
};

}  // namespace blindplug
