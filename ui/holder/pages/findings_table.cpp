#include "ui/holder/pages/findings_table.h"

#include <QRegularExpression>

#include "ui/style/widgets.h"

namespace blindplug {

FindingsTable::FindingsTable() : heading_(new ElidedLabel(Role::Heading)), grid_(new QGridLayout) {
  grid_->setVerticalSpacing(2);
  grid_->setHorizontalSpacing(10);
  grid_->setColumnStretch(0, 1);
  QVBoxLayout* column = makeColumn(this, 0, 4);
  column->addWidget(heading_);
  column->addLayout(grid_);
}

void FindingsTable::setFindings(const QString& heading, const std::vector<Finding>& findings) {
  enum Column { kName, kValue, kLimit, kColumns };
  constexpr int kLongestFigure = 20;  // characters; a longer value is a list, and wraps
  heading_->setText(heading);
  setHidden(findings.empty());
  QStringList cells;
  // The panel is narrow.
  for (const Finding& finding : findings) {
    cells << capitalized(toQt(finding.name).remove(QRegularExpression("^The "))) << toQt(finding.value)
          << toQt(finding.limit).replace("at most", "≤");
  }
  if (std::exchange(cells_, cells) == cells) return;

  while (grid_->count() > 0) delete grid_->itemAt(0)->widget();
  for (int cell = 0; cell < cells.size(); ++cell) {
    const int column = cell % kColumns;
    QLabel* label = makeLabel(cells[cell], column == kValue ? Role::Body : Role::Hint);
    label->setAlignment(Qt::AlignTop | (column == kValue ? Qt::AlignRight : Qt::AlignLeft));
    if (column != kName) {
      label->setWordWrap(cells[cell].size() > kLongestFigure);
      label->setMinimumWidth(0);
    }
    grid_->addWidget(label, cell / kColumns, column);
  }
}

}  // namespace blindplug
