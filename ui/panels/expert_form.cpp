#include "ui/panels/expert_form.h"

namespace blindplug {
namespace {

constexpr double kMillimetre = 0.001;

}  // namespace

ExpertForm::ExpertForm()
    : components_(
          makeSpinBox(0, TrainingSettings::kMostComponents, TrainingSettings().components.value_or(0))),
      fits_(makeSpinBox(1, TrainingSettings::kMostFits, TrainingSettings().fits)),
      weighting_(new ChoiceBox<Weighting>(
          {{Weighting::Rank, "By rank"}, {Weighting::MinMax, "Min-max"}, {Weighting::Exp, "Exponential"}})),
      discount_(makeDecimalBox(0.5, 0.999, 0.005, 3, TrainingSettings().discount)),
      lambda_(makeDecimalBox(0, 1, 0.05, 2, TrainingSettings().lambda)),
      kernel_width_(makeDecimalBox(1, 200, 5, 0, TrainingSettings().kernel_width / kMillimetre)),
      insertion_(new QCheckBox("Learn to turn the plug in")),
      rollouts_(makeSpinBox(TrainingSettings::kFewestRollouts, TrainingSettings::kMostRollouts,
                            TrainingSettings().rollouts)),
      seed_(makeSeedBox()) {
  components_->setSpecialValueText("Chosen by BIC");
  weighting_->setValue(TrainingSettings().weighting);
  insertion_->setChecked(TrainingSettings().insertion);
  kernel_width_->setSuffix(" mm");
  QFormLayout* form = makeForm();
  addSetting(form, "Components", components_, "How many Gaussians each fit has. At 0, BIC chooses.");
  addSetting(form, "Fits", fits_,
             "How many fits, from different seeds, are pooled. One seed can matter more than the method. The "
             "plots show the first.");
  addSetting(form, "Weights", weighting_,
             "How Q-EM turns advantages into weights. Under min-max, a few extremes flatten the rest, and "
             "Q-EM is nearly plain EM.");
  addSetting(form, "Discount γ", discount_,
             "How much of its value a belief passes to the one a step before it.");
  addSetting(form, "Trace λ", lambda_,
             "How far ahead an advantage looks. 0 gives the paper's one-step TD error.");
  addSetting(form, "Kernel width", kernel_width_, "The distance over which the value function is smoothed.");
  addSetting(form, "Insertion", insertion_,
             "Also learn, from the demonstrations, how to turn the plug by the wrench while the pins enter. "
             "It matters where a straight push jams, as on turned-wall.");
  addSetting(
      form, "Rollouts", rollouts_,
      "How many practice searches each round after the first makes. Fewer are quicker, and teach less.");
  addSetting(form, "Seed", seed_, "The same seed and demonstrations give the same policy.");
  auto* fields = new QWidget;
  fields->setLayout(form);
  makeColumn(this, 0)->addWidget(folded("Expert settings", fields));
}

void ExpertForm::setMethod(Method method, int rounds) {
  method_ = method;
  rounds_ = rounds;
  rollouts_->setEnabled(rounds > 1);
  weighting_->setEnabled(method != Method::Gmm);
  lambda_->setEnabled(method != Method::Gmm);
  insertion_->setEnabled(method != Method::Qgreedy);  // its searches end before the pins enter
}

TrainingSettings ExpertForm::settings() const {
  TrainingSettings settings;
  settings.method = method_;
  settings.components = components_->value() > 0 ? std::optional(components_->value()) : std::nullopt;
  settings.fits = fits_->value();
  settings.weighting = weighting_->value();
  settings.discount = discount_->value();
  settings.lambda = lambda_->value();
  settings.kernel_width = kernel_width_->value() * kMillimetre;
  settings.insertion = insertion_->isChecked() && method_ != Method::Qgreedy;
  settings.rounds = rounds_;
  settings.rollouts = rollouts_->value();
  settings.seed = seed_->value();
  return settings;
}

}  // namespace blindplug
