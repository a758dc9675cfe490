#pragma once

#include <QAbstractTableModel>

#include "core/workspace/demonstration.h"

namespace blindplug {

/// Demonstrations as rows of teacher, source, outcome and distance, newest first.
class DemonstrationTable : public QAbstractTableModel {
 public:
  enum Column { kTeacher, kSource, kOutcome, kDistance, kColumns };
  static constexpr int kSortRole = Qt::UserRole;

  using QAbstractTableModel::QAbstractTableModel;

  void setDemonstrations(const std::vector<Demonstration>& oldest_first);
  const Demonstration& at(int row) const { return rows_[row]; }

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  std::vector<Demonstration> rows_;
};

}  // namespace blindplug
