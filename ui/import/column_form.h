#pragma once

#include "core/devices/files/recorded_file.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// Which column of a plain table holds what, and in which units.
class ColumnForm : public QWidget {
  Q_OBJECT

 public:
  ColumnForm();

  /// Shows how the file was read, or what could be guessed of it.
  void present(const RecordedFile& file);
  /// What the user has changed since the last reset.
  const ColumnChoices& choices() const { return choices_; }
  void reset() { choices_ = {}; }

 signals:
  void edited();

 private:
  QComboBox* makeColumnBox(Field field);
  QComboBox* makeUnitBox(Dimension dimension);

  std::map<Field, QComboBox*> columns_;  ///< an item's index is its column's number; 0 is none
  std::map<Dimension, QComboBox*> units_;
  ColumnChoices choices_;
};

}  // namespace blindplug
