#include "ui/panels/selection_form.h"

#include <set>

namespace blindplug {

SelectionForm::SelectionForm(const WorkspaceStore& store)
    : store_(store),
      scene_(new ComboBox),
      teachers_(new CheckList),
      open_eyes_(new QCheckBox("Include searches made with open eyes")),
      tally_(makeLabel({})) {
  teachers_->setObjectName("teachers");
  teachers_->setToolTip(plainTip("Learn from the ticked teachers."));
  open_eyes_->setToolTip(
      plainTip("Someone who can see goes straight to the socket, which a blind policy cannot copy."));
  tally_->setObjectName("tally");
  QPushButton* all = makeButton("all teachers", "All", "Tick every teacher.");
  QPushButton* none = makeButton("no teachers", "None", "Untick every teacher.");
  QFormLayout* form = makeForm();
  addSetting(form, "Scene", scene_, "Learn from the demonstrations made in this scene.");

  QVBoxLayout* column = makeColumn(this, 0, 6);
  column->addLayout(makeRow({makeLabel("Learn from", Role::Heading), all, none}, 0));
  column->addWidget(teachers_);
  column->addLayout(form);
  column->addWidget(open_eyes_);
  column->addWidget(tally_);

  connect(all, &QPushButton::clicked, this, [this] { teachers_->tickAll(true); });
  connect(none, &QPushButton::clicked, this, [this] { teachers_->tickAll(false); });
  connect(&store, &WorkspaceStore::changed, this, &SelectionForm::listScenes);
  connect(scene_, &QComboBox::activated, this, &SelectionForm::listTeachers);
  connect(open_eyes_, &QCheckBox::toggled, this, &SelectionForm::listTeachers);
  connect(teachers_, &CheckList::ticksChanged, this, &SelectionForm::recount);
  listScenes();
}

Selection SelectionForm::selection() const {
  Selection selection{std::nullopt, teachers_->ticked(), open_eyes_->isChecked()};
  if (scene_->currentIndex() > 0) selection.scene = scene_->currentText().toStdString();
  return selection;
}

void SelectionForm::listScenes() {
  std::set<std::string> names;
  for (const Demonstration& demonstration : store_.demonstrations())
    names.insert(demonstration.trial.scene.name);
  const QString chosen = scene_->currentText();
  scene_->clear();
  scene_->addItem("All scenes");
  for (const std::string& name : names) scene_->addItem(toQt(name));
  scene_->setCurrentText(chosen);
  listTeachers();
}

void SelectionForm::listTeachers() {
  struct Tally {
    int count = 0;
    QStringList origins;
  };
  Selection any_teacher = selection();
  any_teacher.teachers.clear();
  std::map<std::string, Tally> tallies;
  for (const Demonstration& demonstration : store_.demonstrations()) {
    Tally& tally = tallies[demonstration.teacher];
    tally.count += any_teacher.takes(demonstration) ? 1 : 0;
    const QString origin = originText(demonstration);
    if (!tally.origins.contains(origin)) tally.origins << origin;
  }
  std::vector<CheckList::Entry> entries;
  entries.reserve(tallies.size());
  for (const auto& [name, tally] : tallies) {
    entries.push_back({name, QString::number(tally.count) + ' ' + tally.origins.join(", "), {}});
  }
  teachers_->setEntries(entries);
}

void SelectionForm::recount() {
  const Selection chosen = selection();
  count_ = 0;
  std::size_t connected = 0;
  for (const Demonstration& demonstration : store_.demonstrations()) {
    // To a Selection no teachers means all of them; here it means none.
    if (chosen.teachers.empty() || !chosen.takes(demonstration)) continue;
    ++count_;
    connected += demonstration.outcome->connected ? 1 : 0;
  }
  tally_->setText(
      store_.demonstrations().empty()
          ? "Nothing to learn from yet. Record or add demonstrations under Demonstrate."
          : QString("%1 chosen, %2 connected").arg(countText(count_, "demonstration")).arg(connected));
  emit changed();
}

}  // namespace blindplug
