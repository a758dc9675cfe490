#pragma once

#include <QLineEdit>

#include "sim/workflow/contender.h"
#include "ui/panels/check_list.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Where the user adds programs of their own as policies. They last as long as the window, and are stored
/// nowhere, so that no file can start one.
class ProgramEntry : public QWidget {
  Q_OBJECT

 public:
  ProgramEntry();

  /// A row for each program.
  std::vector<CheckList::Entry> entries() const;
  /// The program that was added under this name, or else the name.
  PolicyChoice choiceOf(const std::string& name) const;
  std::vector<PolicyChoice> choicesOf(const std::vector<std::string>& names) const;

 signals:
  void added(const QString& name);

 private:
  void add();

  QLineEdit* command_;
  QLabel* problem_;
  std::vector<UserProgram> programs_;
};

}  // namespace blindplug
