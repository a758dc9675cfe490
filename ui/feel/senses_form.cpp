#include "ui/feel/senses_form.h"

#include <QCheckBox>
#include <QSlider>

#include "ui/feel/senses.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

QCheckBox* makeSenseSwitch(QAction* action) {
  auto* box = new QCheckBox(action->text());
  box->setObjectName(action->objectName());
  box->setToolTip(
      plainTip(action->toolTip() + "\nKey: " + action->shortcut().toString(QKeySequence::NativeText)));
  box->setFocusPolicy(Qt::TabFocus);
  box->setChecked(action->isChecked());
  QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
  QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
  return box;
}

QString devicesText(const Senses& senses) {
  const QString& name = senses.gamepadName();
  if (senses.lacksLoudspeaker()) return "No sound device · " + (name.isEmpty() ? "no gamepad" : name);
  return name.isEmpty() ? "No gamepad. Plug one in at any time." : "Button A starts · " + name;
}

}  // namespace

QWidget* makeSensesForm(Senses& senses) {
  auto* volume = new QSlider(Qt::Horizontal);
  volume->setObjectName("volume");
  volume->setAccessibleName("Volume");
  volume->setToolTip(plainTip("How loud the contacts are."));
  volume->setRange(0, 100);
  volume->setSingleStep(5);
  volume->setValue(senses.volume());
  QObject::connect(volume, &QSlider::valueChanged, &senses, &Senses::setVolume);
  QLabel* percent = makeLabel("100 %", Role::Hint);
  percent->setWordWrap(false);
  percent->setFixedWidth(percent->sizeHint().width() + 6);
  auto* devices = new ElidedLabel(Role::Hint);

  auto* form = new QWidget;
  QVBoxLayout* column = makeColumn(form, 0, 4);
  column->addLayout(
      makeRow({makeSenseSwitch(senses.sound()), volume, percent, makeSenseSwitch(senses.rumble())}, 1));
  column->addWidget(devices);
  const auto follow = [&senses, volume, percent, devices] {
    volume->setEnabled(senses.sound()->isChecked());
    percent->setText(QString("%1 %").arg(senses.volume()));
    devices->setText(devicesText(senses));
  };
  follow();
  QObject::connect(&senses, &Senses::changed, form, follow);
  return form;
}

}  // namespace blindplug
