#pragma once

#include "ui/state/task.h"
#include "ui/study/shown_study.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Runs the paper's study or the user's own, and opens its results.
class StudyForm : public QWidget {
 public:
  /// `present_trials` gives the Compare panel's policies and trials, as the text of a study file.
  StudyForm(Context& context, std::function<std::string()> present_trials);

 private:
  void choose(const QString& file);
  void run();

  Context& context_;
  ComboBox* study_;
  ChoiceBox<bool>* own_;
  QPushButton* run_;
  Task running_;
};

}  // namespace blindplug
