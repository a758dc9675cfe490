#pragma once

#include "ui/study/shown_study.h"

namespace blindplug {

/// Box plots of the distances, and success rates, with a row for each policy and for the teachers.
class ComparisonPlots : public QWidget {
 public:
  ComparisonPlots();

  void reset();
  /// The study has one experiment.
  void plot(const SharedStudy& study, Context& context);
  /// At which every row's name and number can be read [px].
  int wantedHeight() const;

 private:
  void plotSuccess(const ExperimentResults& results, const Chart& beside);

  Plot* to_find_;
  Plot* to_connect_;
  Plot* success_;
};

}  // namespace blindplug
