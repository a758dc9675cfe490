#include "ui/import/column_form.h"

#include <QAbstractItemView>
#include <QGridLayout>

namespace blindplug {

ColumnForm::ColumnForm() {
  using enum Field;
  struct Row {
    const char* label;
    std::vector<Field> fields;
    std::optional<Dimension> dimension;
  };
  constexpr int kLastColumn = 4;
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(4);
  int line = 0;
  for (const auto& [label, fields, dimension] :
       {Row{"Time", {Time}, Dimension::Time}, Row{"Position x y z", {X, Y, Z}, Dimension::Length},
        Row{"Quaternion x y z w", {Qx, Qy, Qz, Qw}, std::nullopt},
        Row{"Force x y z", {Fx, Fy, Fz}, Dimension::Force},
        Row{"Torque x y z", {Tx, Ty, Tz}, Dimension::Torque}}) {
    QLabel* caption = makeLabel(label, Role::Hint);
    caption->setWordWrap(false);
    caption->setMinimumWidth(caption->sizeHint().width());
    grid->addWidget(caption, line, 0);
    int place = 1;
    for (const Field field : fields) grid->addWidget(makeColumnBox(field), line, place++);
    if (dimension) grid->addWidget(makeUnitBox(*dimension), line, kLastColumn);
    ++line;
  }
  for (int column = 1; column <= kLastColumn; ++column) grid->setColumnStretch(column, 1);
}

void ColumnForm::present(const RecordedFile& file) {
  constexpr int kLongestName = 60;
  QStringList names{"none"};
  for (const std::string& name : file.header)
    names << QString("%1  %2").arg(QString::number(names.size()),
                                   toQt(name).simplified().right(kLongestName));
  for (const auto& [field, box] : columns_) {
    box->clear();
    box->addItems(names);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + box->height());
    box->setCurrentIndex(
        file.columns.places.contains(field) ? static_cast<int>(file.columns.places.at(field)) + 1 : 0);
  }
  for (const auto& [dimension, box] : units_) box->setCurrentText(toQt(file.columns.unit(dimension).name));
}

QComboBox* ColumnForm::makeColumnBox(Field field) {
  QComboBox* box = columns_[field] = new ComboBox;
  box->setObjectName(toQt(nameOf(field)));
  box->setAccessibleName(box->objectName());
  box->setToolTip(plainTip("The column that holds " + box->objectName() + ", counting from 1."));
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(box, &QComboBox::activated, this, [this, field](int number) {
    // A column holds one field, so it is taken from any other that had it.
    std::erase_if(choices_.columns,
                  [&](const auto& choice) { return number > 0 && choice.second == std::to_string(number); });
    choices_.columns[field] = std::to_string(number);
    emit edited();
  });
  return box;
}

QComboBox* ColumnForm::makeUnitBox(Dimension dimension) {
  QComboBox* box = units_[dimension] = new ComboBox;
  box->setObjectName(toQt(nameOf(dimension)) + " unit");
  box->setAccessibleName(box->objectName());
  box->setToolTip(plainTip("The table's unit of " + toQt(nameOf(dimension)) + "."));
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  for (const Unit& unit : unitsOf(dimension)) box->addItem(toQt(unit.name));
  connect(box, &QComboBox::activated, this, [this, dimension](int index) {
    choices_.units[dimension] = unitsOf(dimension)[index];
    emit edited();
  });
  return box;
}

}  // namespace blindplug
