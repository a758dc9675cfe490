#include "ui/panels/demonstrate_panel.h"

#include <QSettings>

#include "sim/workflow/teach.h"
#include "ui/feel/senses.h"
#include "ui/feel/senses_form.h"
#include "ui/input/key_chart.h"
#include "ui/panels/demonstration_list.h"
#include "ui/panels/task_bar.h"

namespace blindplug {
namespace {

constexpr auto kTeacherSetting = "teacher";

QString sightHint(Sight sight) {
  if (sight == Sight::Blindfold) return "You get only what a hand would feel.";
  if (sight == Sight::Belief) return "You see the belief, but not the plug.";
  return "You see all. Left out of training unless chosen.";
}

QWidget* makeSearchKeys(const Senses& senses) {
  auto* keys = new QWidget;
  QVBoxLayout* column = makeColumn(keys, 0, 12);
  QWidget* gamepad = makeKeyChart(KeyGroup::Gamepad);
  QWidget* mouse = makeKeyChart(KeyGroup::Mouse);
  for (QWidget* chart : {gamepad, makeKeyChart(KeyGroup::Keyboard), mouse, makeKeyChart(KeyGroup::Searches)})
    column->addWidget(chart);
  column->addStretch();
  gamepad->hide();
  // A small screen has room for only one of the two.
  QObject::connect(&senses, &Senses::changed, keys, [&senses, gamepad, mouse] {
    gamepad->setHidden(senses.gamepadName().isEmpty());
    mouse->setVisible(senses.gamepadName().isEmpty());
  });
  return keys;
}

}  // namespace

DemonstratePanel::DemonstratePanel(Context& context, SearchActions& search)
    : context_(context),
      search_(search),
      teacher_(new QLineEdit(QSettings().value(kTeacherSetting).toString())),
      scene_(new ScenePicker(context)),
      sight_(new ChoiceBox<Sight>({{Sight::Blindfold, sightText(Sight::Blindfold)},
                                   {Sight::Belief, sightText(Sight::Belief)},
                                   {Sight::OpenEyes, sightText(Sight::OpenEyes)}})),
      sight_hint_(makeLabel({}, Role::Hint)),
      demonstrator_(new ComboBox),
      teaching_(context.problems) {
  QWidget* settings = makeSettings();
  QWidget* collection = makeCollection();
  QWidget* keys = makeSearchKeys(search.senses());
  keys->hide();
  QVBoxLayout* column = makeColumn(this, 12, 6);
  column->addWidget(settings);
  column->addWidget(primary(makeButton(search.next())));
  column->addLayout(makeRow({makeButton(search.finish()), makeButton(search.redo()),
                             makeButton(search.discard()), makeButton(search.undo())}));
  column->addWidget(makeSensesForm(search.senses()));
  column->addSpacing(4);
  column->addWidget(collection, 1);
  column->addWidget(keys, 1);

  connect(&context.session, &Session::stateChanged, this, [this, settings, collection, keys] {
    const bool teaching = context_.session.teaching();
    settings->setDisabled(teaching);
    collection->setHidden(teaching);
    keys->setVisible(teaching);
  });
  connect(&context.store, &WorkspaceStore::opened, &teaching_, &Task::cancel);
  applySettings();
}

QWidget* DemonstratePanel::makeSettings() {
  teacher_->setPlaceholderText(kNamelessTeacher);
  teacher_->setMaxLength(60);
  QFormLayout* form = makeForm();
  addSetting(form, "Teacher", teacher_,
             "Your name. It is saved with each search, so that training can choose by teacher.");
  addSetting(form, "Scene", scene_, ScenePicker::kTip);
  addSetting(form, "Sight", sight_,
             "What you are shown while you search. A policy is blind, so it can only copy searches that were "
             "made blind.");
  form->addRow(sight_hint_);
  connect(teacher_, &QLineEdit::textChanged, this, &DemonstratePanel::applySettings);
  connect(teacher_, &QLineEdit::editingFinished, this,
          [this] { QSettings().setValue(kTeacherSetting, teacher_->text()); });
  connect(teacher_, &QLineEdit::returnPressed, search_.next(), &QAction::trigger);
  connect(scene_, &ScenePicker::picked, this, &DemonstratePanel::applySettings);
  connect(&context_.store, &WorkspaceStore::sceneAdded, scene_, &ScenePicker::preset);
  connect(sight_, &QComboBox::currentIndexChanged, this, &DemonstratePanel::applySettings);
  auto* settings = new QWidget;
  settings->setLayout(form);
  return settings;
}

QWidget* DemonstratePanel::makeCollection() {
  QSpinBox* episodes = makeSpinBox(1, TeachRequest::kMostEpisodes, TeachRequest().episodes, " each");
  episodes->setObjectName("episodes each");
  episodes->setFixedWidth(88);  // leaves room for the teachers' name
  episodes->setToolTip(plainTip("How many demonstrations each of them adds."));
  demonstrator_->setObjectName("demonstrator");
  demonstrator_->setToolTip(
      plainTip("Who demonstrates: the scripted teachers, or a policy under its own name."));
  connect(&context_.store, &WorkspaceStore::changed, this, &DemonstratePanel::listDemonstrators);
  listDemonstrators();
  QPushButton* add = makeButton(
      "add synthetic", "Add",
      "Let them search the chosen scene, as blind as you. Their demonstrations are marked as synthetic.");
  auto* adder = new QWidget;
  adder->setLayout(makeRow({add, demonstrator_, episodes}, 1));
  connect(add, &QPushButton::clicked, this, [this, episodes] { addSynthetic(episodes->value()); });
  connect(&teaching_, &Task::runningChanged, this, [this, adder](bool running) {
    adder->setHidden(running);
    if (!running) context_.store.refresh();
  });

  auto* collection = new QWidget;
  QVBoxLayout* column = makeColumn(collection, 0, 6);
  column->addWidget(new DemonstrationList(context_), 1);
  column->addWidget(adder);
  column->addWidget(new TaskBar(teaching_));
  return collection;
}

void DemonstratePanel::applySettings() {
  const QString name = teacher_->text().simplified();
  search_.setTeaching(
      {scene_->scene(), name.isEmpty() ? kNamelessTeacher : name.toStdString(), sight_->value()});
  sight_hint_->setText(sightHint(sight_->value()));
}

void DemonstratePanel::listDemonstrators() {
  const QVariant chosen = demonstrator_->currentData();
  demonstrator_->clear();
  demonstrator_->addItem(QString("%1 synthetic teachers").arg(TeachRequest::kTeachers));
  const auto add = [this](const std::string& name) {
    demonstrator_->addItem(toQt(name) + " as teacher", toQt(name));
  };
  for (const BuiltInPolicy& policy : context_.store.builtIns()) add(policy.name());
  for (const LearnedPolicy& policy : context_.store.policies()) add(policy.name);
  demonstrator_->setCurrentIndex(std::max(0, demonstrator_->findData(chosen)));
}

void DemonstratePanel::addSynthetic(int episodes_each) {
  TeachRequest request;
  request.scene = scene_->scene();
  request.episodes = episodes_each;
  teaching_.start([workspace = context_.store.workspace(), request,
                   policy = demonstrator_->currentData().toString().toStdString()](const Job& job) {
    TeachRequest whole = request;
    if (!policy.empty()) whole.policy = loadContender(workspace, policy);
    teach(workspace, whole, job);
  });
}

}  // namespace blindplug
