#pragma once

#include <QToolButton>

#include "ui/holder/lab.h"
#include "ui/holder/pages/findings_table.h"
#include "ui/holder/pages/step_card.h"
#include "ui/panels/scene_picker.h"

namespace blindplug {

/// The four steps of a calibration, what each found, and the calibration that is in use.
class CalibratePage : public QWidget {
  Q_OBJECT

 public:
  CalibratePage(Context& context, Lab& lab);

 signals:
  /// The user is ready for the next stage.
  void finished();

 private:
  QLayout* makeStepButtons();
  void refresh();

  Lab& lab_;
  ScenePicker* scene_;
  std::map<CalibrationStep, QToolButton*> steps_;
  StepCard* card_;
  FindingsTable* report_;
  FindingsTable* present_;
  QWidget* amend_;
  QPushButton* load_;
  QPushButton* go_on_;
};

}  // namespace blindplug
