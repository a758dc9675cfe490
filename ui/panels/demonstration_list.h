#pragma once

#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

#include "ui/panels/demonstration_table.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// The workspace's demonstrations: select to see their paths, replay, exclude and restore.
class DemonstrationList : public QWidget {
 public:
  explicit DemonstrationList(Context& context);

 private:
  void setUpTable();
  void reload();
  /// They are valid until the next reload.
  std::vector<const Demonstration*> selected() const;
  void enableButtons();
  void drawSelected();
  void replaySelected();
  void setSelectedExcluded(bool excluded);

  Context& context_;
  DemonstrationTable* model_;
  QSortFilterProxyModel* sorted_;
  QTableView* table_;
  QLabel* count_;
  QLabel* empty_;
  QPushButton* replay_;
  QPushButton* exclude_;
  QPushButton* restore_;
  bool reloading_ = false;
  Task reading_trails_;
};

}  // namespace blindplug
