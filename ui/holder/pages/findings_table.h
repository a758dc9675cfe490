#pragma once

#include <QGridLayout>
#include <QLabel>

#include "core/devices/calibration/calibrator.h"

namespace blindplug {

/// A heading over lines of name, value and limit. It is hidden while it has none.
class FindingsTable : public QWidget {
 public:
  FindingsTable();

  void setFindings(const QString& heading, const std::vector<Finding>& findings);

 private:
  QLabel* heading_;
  QGridLayout* grid_;
  QStringList cells_;
};

}  // namespace blindplug
