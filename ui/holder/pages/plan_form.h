#pragma once

#include <QLineEdit>

#include "ui/holder/experimenter.h"
#include "ui/panels/scene_picker.h"

namespace blindplug {

/// Who takes part, and in what. It hands every change to the experiment, and opens as it was left.
class PlanForm : public QWidget {
 public:
  PlanForm(Context& context, Experimenter& experiment);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void recall();
  void apply();

  Experimenter& experiment_;
  QLineEdit* participant_;
  ChoiceBox<Group>* group_;
  std::array<ScenePicker*, 2> scenes_;
  QSpinBox* trials_;
};

}  // namespace blindplug
