#pragma once

#include <QCheckBox>

#include "sim/workflow/train.h"
#include "ui/panels/check_list.h"
#include "ui/state/workspace_store.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Chooses the demonstrations to learn from, and counts them as the choice changes.
class SelectionForm : public QWidget {
  Q_OBJECT

 public:
  explicit SelectionForm(const WorkspaceStore& store);

  Selection selection() const;
  /// How many demonstrations it takes.
  std::size_t count() const { return count_; }

 signals:
  void changed();

 private:
  void listScenes();
  void listTeachers();
  void recount();

  const WorkspaceStore& store_;
  ComboBox* scene_;
  CheckList* teachers_;
  QCheckBox* open_eyes_;
  QLabel* tally_;
  std::size_t count_ = 0;
};

}  // namespace blindplug
