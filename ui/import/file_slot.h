#pragma once

#include "sim/workflow/exchange/file_pair.h"
#include "ui/import/column_form.h"
#include "ui/state/task.h"

namespace blindplug {

/// One file to import: choosing it, what it turned out to be, and a plain table's columns.
class FileSlot : public QWidget {
  Q_OBJECT

 public:
  /// `name` is that of the button that chooses. `hint` shows until then.
  FileSlot(const char* name, const QString& title, QString hint);

  bool chosen() const { return !path_.isEmpty(); }
  /// Null unless it has been read.
  const SharedFile& file() const { return file_; }

 signals:
  void changed();

 private:
  void choose(const QString& path);
  void read();
  void accept(const SharedFile& file);

  QString hint_;
  QString path_;
  SharedFile file_;
  QLabel* name_;
  QWidget* remove_;
  QLabel* summary_;
  QLabel* problem_;
  ColumnForm* columns_;
  ProblemLog problems_;
  Task reading_;
};

}  // namespace blindplug
