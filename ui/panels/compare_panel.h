#pragma once

#include "sim/workflow/compare.h"
#include "ui/panels/check_list.h"
#include "ui/panels/program_entry.h"
#include "ui/panels/scene_picker.h"
#include "ui/plots/comparison_plots.h"

namespace blindplug {

/// Step 3: watch one policy search, run several from the same starts, or run a whole study.
class ComparePanel : public QWidget {
  Q_OBJECT

 public:
  ComparePanel(Context& context, ComparisonPlots& plots);

 signals:
  void compared();

 private:
  struct Result {
    SharedStudy study;
    std::filesystem::path file;  ///< empty if it could not be saved
  };

  QLayout* makeTrialForm();
  QLayout* makeWatchForm();
  void listPolicies();
  TrialSeries series() const;
  void watch();
  void runMany();
  void showResult(Result result);

  Context& context_;
  ComparisonPlots& plots_;
  CheckList* policies_;
  ProgramEntry* programs_;
  ScenePicker* scene_;
  ChoiceBox<StartKind>* start_;
  ChoiceBox<Until>* until_;
  QSpinBox* episodes_;
  QSpinBox* seed_;
  QPushButton* run_;
  QLabel* result_;
  QPushButton* details_;
  Result last_;
  ComboBox* watched_;
  QString wanted_ = toQt(nameOf(Method::Qem));  ///< the policy to watch, once it is listed
  QSpinBox* watched_episode_;
  Task loading_;
  Task comparing_;
};

}  // namespace blindplug
