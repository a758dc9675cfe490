#pragma once

#include "ui/holder/pages/plan_form.h"
#include "ui/holder/pages/step_card.h"
#include "ui/holder/pages/trial_card.h"

namespace blindplug {

/// The experimenter's view: the participant, the trial that is due, and what became of the last one.
class RecordPage : public QWidget {
 public:
  RecordPage(Context& context, Lab& lab);

  QAction* advance() const { return trial_->advance(); }

 private:
  void refresh();

  Lab& lab_;
  PlanForm* plan_;
  TrialCard* trial_;
  StepCard* amendment_;
  QLabel* amended_;
  QLabel* last_;
  QLabel* warnings_;
  QPushButton* redo_;
  QPushButton* undo_;
};

}  // namespace blindplug
