#include "ui/panels/program_entry.h"

#include "core/base/error.h"

namespace blindplug {

ProgramEntry::ProgramEntry() : command_(new QLineEdit), problem_(makeLabel({}, Role::Warning)) {
  const QString tip =
      "Add a program of yours as a policy, until the window is closed. It runs with your rights, and "
      "exchanges lines of JSON as docs/own-policy.md describes.";
  command_->setObjectName("program");
  command_->setPlaceholderText("Your own: python3 policy.py");
  command_->setToolTip(plainTip(tip));
  QPushButton* button = makeButton("add program", "Add", tip);
  button->setEnabled(false);
  problem_->hide();
  QVBoxLayout* column = makeColumn(this, 0, 4);
  column->addLayout(makeRow({command_, button}, 0));
  column->addWidget(problem_);

  connect(button, &QPushButton::clicked, this, &ProgramEntry::add);
  connect(command_, &QLineEdit::returnPressed, button, &QPushButton::click);
  connect(command_, &QLineEdit::textChanged, this, [this, button](const QString& text) {
    setEnabledKeepingFocus(button, !text.trimmed().isEmpty());
    setMessage(problem_, {});
  });
}

void ProgramEntry::add() {
  std::string command = command_->text().trimmed().toStdString();
  if (command.starts_with(UserProgram::kPrefix)) command.erase(0, UserProgram::kPrefix.size());
  try {
    const UserProgram program = UserProgram::typedByUser(command);
    if (std::ranges::count(programs_, program.name(), &UserProgram::name) == 0) programs_.push_back(program);
    command_->clear();
    emit added(toQt(program.name()));
  } catch (const Error& error) {
    setMessage(problem_, error.what());
  }
}

std::vector<CheckList::Entry> ProgramEntry::entries() const {
  std::vector<CheckList::Entry> entries;
  entries.reserve(programs_.size());
  for (const UserProgram& program : programs_)
    entries.push_back({program.name(), "your program", lineSwatch(policyStyle(Searcher::External))});
  return entries;
}

PolicyChoice ProgramEntry::choiceOf(const std::string& name) const {
  const auto program = std::ranges::find(programs_, name, &UserProgram::name);
  return program == programs_.end() ? PolicyChoice(name) : PolicyChoice(*program);
}

std::vector<PolicyChoice> ProgramEntry::choicesOf(const std::vector<std::string>& names) const {
  std::vector<PolicyChoice> choices;
  choices.reserve(names.size());
  for (const std::string& name : names) choices.push_back(choiceOf(name));
  return choices;
}

}  // namespace blindplug
