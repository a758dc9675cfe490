#include "ui/panels/train_panel.h"

#include "core/base/error.h"
#include "ui/panels/task_bar.h"

namespace blindplug {

TrainPanel::TrainPanel(Context& context, TrainingPlots& plots)
    : context_(context),
      plots_(plots),
      selection_(new SelectionForm(context.store)),
      method_(new ChoiceBox<Method>({{Method::Qem, "Q-EM: favour what worked"},
                                     {Method::Gmm, "GMM: copy the teachers"},
                                     {Method::Qgreedy, "Q-Greedy: learn with no teacher"}})),
      greedy_scene_(new ScenePicker(context)),
      rounds_(makeSpinBox(1, TrainingSettings::kMostRounds, TrainingSettings().rounds)),
      form_(makeForm()),
      name_(new QLineEdit),
      name_note_(makeLabel({}, Role::Warning)),
      expert_(new ExpertForm),
      train_(primary(makeButton("train", "Train", "Learn the policy and save it in the workspace."))),
      result_(makeLabel({})),
      curves_(std::chrono::milliseconds(150),
              [this](const TrainingCurves& curves) { plots_.plot(curves, running_settings_); }),
      training_(context.problems) {
  result_->setObjectName("training result");
  result_->hide();
  addSetting(form_, "Method", method_,
             "A GMM copies every step of the demonstrations alike. Q-EM gives more weight to steps that "
             "brought the socket nearer. Q-Greedy is Q-EM on noisy searches by Greedy, and needs no "
             "demonstrations.");
  addSetting(form_, "Explores", greedy_scene_,
             QString("The scene in which Greedy makes the %1 searches that Q-Greedy learns from.")
                 .arg(TrainRequest::kGreedySearches));
  addSetting(form_, "Rounds", rounds_,
             "The first round is the paper's. In each further one the policy practises in simulation and is "
             "improved, which takes about a minute of one core. The best round is kept.");
  addSetting(form_, "Name", name_, "The policy's name, and its file's in the workspace.");

  QVBoxLayout* column = makeColumn(this, 12, 6);
  column->addWidget(selection_);
  column->addSpacing(8);
  column->addWidget(makeLabel("Policy", Role::Heading));
  column->addLayout(form_);
  column->addWidget(name_note_);
  column->addWidget(expert_);
  column->addWidget(train_);
  column->addWidget(new TaskBar(training_));
  column->addWidget(result_);
  column->addStretch();

  connect(train_, &QPushButton::clicked, this, &TrainPanel::startTraining);
  connect(selection_, &SelectionForm::changed, this, &TrainPanel::checkSettings);
  connect(method_, &QComboBox::currentIndexChanged, this, &TrainPanel::checkSettings);
  connect(rounds_, &QSpinBox::valueChanged, this, &TrainPanel::checkSettings);
  connect(name_, &QLineEdit::textChanged, this, &TrainPanel::checkSettings);
  connect(&training_, &Task::runningChanged, this, [this](bool running) {
    train_->setHidden(running);
    if (!running) context_.store.refresh();
  });
  connect(&context.store, &WorkspaceStore::opened, this, [this] {
    training_.cancel();
    curves_.clear();
    plots_.reset();
    setMessage(result_, {});
  });
  checkSettings();
}

std::string TrainPanel::policyName() const {
  const QString typed = name_->text().trimmed();
  return (typed.isEmpty() ? name_->placeholderText() : typed).toStdString();
}

void TrainPanel::checkSettings() {
  const bool taught = method_->value() != Method::Qgreedy;
  selection_->setEnabled(taught);
  form_->setRowVisible(greedy_scene_, !taught);
  const bool improves = method_->value() != Method::Gmm;
  form_->setRowVisible(rounds_, improves);
  expert_->setMethod(method_->value(), improves ? rounds_->value() : 1);
  name_->setPlaceholderText(toQt(nameOf(method_->value())));
  try {
    checkPolicyName(policyName());
  } catch (const Error& error) {
    setMessage(name_note_, error.what());
    return train_->setEnabled(false);
  }
  const bool taken = context_.store.policy(policyName()) != nullptr;
  setMessage(name_note_, {});
  train_->setText(taken ? "Train, and replace it" : "Train");
  train_->setToolTip(plainTip(taken ? "There is a policy of this name. It will move to the workspace's trash."
                                    : "Learn the policy and save it in the workspace."));
  train_->setEnabled(!taught || selection_->count() > 0);
}

void TrainPanel::startTraining() {
  running_settings_ = expert_->settings();
  plots_.reset();
  setMessage(result_, {});
  training_.start(
      [this, workspace = context_.store.workspace(),
       request = TrainRequest{policyName(), selection_->selection(), running_settings_,
                              greedy_scene_->scene()}](const Job& job) {
        return train(workspace, request, job, [this](const TrainingCurves& curves) { curves_.post(curves); });
      },
      [this](const Trained& result) { showResult(result); });
  emit started();
}

void TrainPanel::showResult(const Trained& result) {
  const LearnedPolicy& policy = result.policy;
  curves_.clear();
  plots_.plot(result.curves, policy.settings);
  const QString source = policy.settings.method == Method::Qgreedy
                             ? QString("%1 searches by Greedy").arg(TrainRequest::kGreedySearches)
                             : countText(policy.demonstrations.size(), "demonstration");
  const std::optional<LearningCurve>& curve = policy.learning_curve;
  const QString kept = curve ? " " + keptRoundText(*curve) : QString();
  setMessage(result_, QString("Saved %1: %2, from %3 of %4.%5 Try it under Compare.")
                          .arg(toQt(policy.name),
                               countText(policy.settings.fits, "fit") + " of " +
                                   countText(result.curves.components, "component"),
                               countText(result.curves.samples, "step"), source, kept));
  if (!policy.value) return;
  context_.present(context_.view.scene(), Layer::Value);
  emit trained(policy.name);
}

}  // namespace blindplug
