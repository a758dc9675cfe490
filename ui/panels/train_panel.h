#pragma once

#include <QLineEdit>

#include "ui/panels/expert_form.h"
#include "ui/panels/scene_picker.h"
#include "ui/panels/selection_form.h"
#include "ui/plots/training_plots.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// Step 2: learn a policy from the chosen demonstrations, or from searches by Greedy.
class TrainPanel : public QWidget {
  Q_OBJECT

 public:
  TrainPanel(Context& context, TrainingPlots& plots);

 signals:
  void started();
  void trained(const std::string& policy);

 private:
  std::string policyName() const;
  void checkSettings();
  void startTraining();
  void showResult(const Trained& result);

  Context& context_;
  TrainingPlots& plots_;
  SelectionForm* selection_;
  ChoiceBox<Method>* method_;
  ScenePicker* greedy_scene_;
  QSpinBox* rounds_;
  QFormLayout* form_;
  QLineEdit* name_;
  QLabel* name_note_;
  ExpertForm* expert_;
  QPushButton* train_;
  QLabel* result_;
  TrainingSettings running_settings_;
  Mailbox<TrainingCurves> curves_;
  Task training_;
};

}  // namespace blindplug
