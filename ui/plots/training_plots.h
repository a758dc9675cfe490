#pragma once

#include "sim/workflow/train.h"
#include "ui/plots/plot.h"

namespace blindplug {

/// The four stages of training, left to right, growing while it works. With more than one round, the
/// learning curve follows them.
class TrainingPlots : public QWidget {
 public:
  TrainingPlots();

  /// Empties the plots, which then say what they will show.
  void reset();
  void plot(const TrainingCurves& curves, const TrainingSettings& settings);

 private:
  void plotBic(const TrainingCurves& curves);
  void plotLikelihood(const TrainingCurves& curves, Method method);
  void plotResidual(const TrainingCurves& curves);
  void plotWeights(const TrainingCurves& curves, Method method);
  void plotRounds(const LearningCurve& curve, const TrainingSettings& settings);

  Plot* bic_;
  Plot* likelihood_;
  Plot* residual_;
  Plot* weights_;
  Plot* rounds_;
};

/// Which round was kept, and why any with shorter searches was not.
QString keptRoundText(const LearningCurve& curve);

}  // namespace blindplug
