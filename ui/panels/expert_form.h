#pragma once

#include <QCheckBox>

#include "core/policies/learned_policy.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// The training settings that most users leave alone, folded away under their heading.
class ExpertForm : public QWidget {
 public:
  ExpertForm();

  /// Greys out the settings that the method, in so many rounds, does not use.
  void setMethod(Method method, int rounds);
  TrainingSettings settings() const;

 private:
  Method method_ = Method::Qem;
  int rounds_ = 1;
  QSpinBox* components_;
  QSpinBox* fits_;
  ChoiceBox<Weighting>* weighting_;
  QDoubleSpinBox* discount_;
  QDoubleSpinBox* lambda_;
  QDoubleSpinBox* kernel_width_;
  QCheckBox* insertion_;
  QSpinBox* rollouts_;
  QSpinBox* seed_;
};

}  // namespace blindplug
