#include "ui/holder/pages/plan_form.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace blindplug {
namespace {

constexpr auto kParticipantSetting = "protocol/participant";
constexpr auto kGroupSetting = "protocol/group";
constexpr auto kTrialsSetting = "protocol/trials";
constexpr std::array kSceneSettings{"protocol/scene_a", "protocol/scene_b"};
constexpr int kMostTrialsEach = 99;

}  // namespace

PlanForm::PlanForm(Context& context, Experimenter& experiment)
    : experiment_(experiment),
      participant_(new QLineEdit),
      group_(new ChoiceBox<Group>({{Group::A, "A"}, {Group::B, "B"}})),
      scenes_{new ScenePicker(context), new ScenePicker(context)},
      trials_(makeSpinBox(1, kMostTrialsEach, Protocol().trials_each, " on each socket")) {
  participant_->setPlaceholderText("The participant's, such as P01");
  participant_->setValidator(new QRegularExpressionValidator(QRegularExpression("\\S{0,60}"), this));
  trials_->setKeyboardTracking(false);
  participant_->installEventFilter(this);
  trials_->installEventFilter(this);

  QFormLayout* who = makeForm();
  addSetting(
      who, "Code", participant_,
      "The participant's code, without spaces. It is saved with each trial as its teacher. Type a code "
      "again to carry on where that participant stopped.");
  addSetting(who, "Group", group_, "Group A begins with scene A, and group B with scene B.");
  QFormLayout* what = makeForm();
  addSetting(what, "Scene A", scenes_[0], "The socket that group A begins with.");
  addSetting(what, "Scene B", scenes_[1], "The socket that group B begins with.");
  addSetting(what, "Trials", trials_, "How many trials a participant does on each socket. The paper has 15.");
  auto* details = new QWidget;
  details->setLayout(what);
  QVBoxLayout* column = makeColumn(this, 0, 4);
  column->addLayout(who);
  column->addWidget(folded("Sockets and trials", details));

  recall();
  connect(participant_, &QLineEdit::textChanged, this, &PlanForm::apply);
  connect(group_, &QComboBox::currentIndexChanged, this, &PlanForm::apply);
  connect(trials_, &QSpinBox::valueChanged, this, &PlanForm::apply);
  for (const ScenePicker* picker : scenes_) connect(picker, &ScenePicker::picked, this, &PlanForm::apply);
  apply();
}

bool PlanForm::eventFilter(QObject* /*watched*/, QEvent* event) {
  // A text field would claim Space for itself, and the trial would not start.
  const bool claims_space =
      event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
  if (claims_space) trials_->interpretText();
  return claims_space;
}

void PlanForm::recall() {
  const QSettings settings;
  participant_->setText(settings.value(kParticipantSetting).toString());
  group_->setValue(
      fromName<Group>(settings.value(kGroupSetting).toString().toStdString()).value_or(Group::A));
  trials_->setValue(settings.value(kTrialsSetting, trials_->value()).toInt());
  for (const int slot : {0, 1}) {
    scenes_[slot]->preset(toQt(Protocol().scenes[slot]));
    if (settings.contains(kSceneSettings[slot]))
      scenes_[slot]->preset(settings.value(kSceneSettings[slot]).toString());
  }
}

void PlanForm::apply() {
  QSettings settings;
  settings.setValue(kParticipantSetting, participant_->text());
  settings.setValue(kGroupSetting, toQt(nameOf(group_->value())));
  settings.setValue(kTrialsSetting, trials_->value());
  for (const int slot : {0, 1}) {
    const SceneChoice& choice = scenes_[slot]->choice();
    settings.setValue(kSceneSettings[slot], choice.name_or_path);
    group_->setItemText(slot,
                        QString("%1: %2 first").arg(slot == 0 ? "A" : "B", socketText(choice.scene.name)));
  }
  experiment_.setPlan({participant_->text().toStdString(),
                       group_->value(),
                       {scenes_[0]->choice(), scenes_[1]->choice()},
                       trials_->value()});
}

}  // namespace blindplug
