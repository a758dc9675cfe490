#include "ui/editor/number_field.h"

#include <QKeyEvent>

namespace blindplug {

NumberField::NumberField(SceneDocument& document, const ShownUnit& unit, const Limits& limits,
                         SceneNumber number)
    : document_(document), per_si_(unit.per_si), number_(std::move(number)) {
  setSuffix(unit.suffix);
  setDecimals(unit.decimals);
  setSingleStep(unit.step);
  // Rounded inwards, so that the reader takes all that can be typed.
  const double steps = std::pow(10, unit.decimals);
  setRange(std::ceil(limits.low * per_si_ * steps) / steps,
           std::floor(limits.high * per_si_ * steps) / steps);
  showNumber();
  beginVisit();
  connect(&document, &SceneDocument::changed, this, &NumberField::showNumber);
  connect(this, &QAbstractSpinBox::editingFinished, this, &NumberField::beginVisit);
  connect(this, &QDoubleSpinBox::valueChanged, this,
          [this](double shown) { document_.apply<SetNumber>(objectName(), number_, inSi(shown), visit_); });
}

void NumberField::showNumber() {
  Scene scene = document_.scene();
  const double* number = number_(scene);
  setEnabled(number != nullptr);
  if (number == nullptr || *number == inSi(value())) return;  // what is being typed is left as it is
  const QSignalBlocker no_edit(this);
  setValue(*number * per_si_);
}

bool NumberField::event(QEvent* event) {
  // The text has a history of its own, and would claim these keys for it.
  if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return true;
  }
  return QDoubleSpinBox::event(event);
}

double NumberField::inSi(double shown) const {
  constexpr double kDigits = 1e9;  // so that the file says 0.0023, not 0.0022999999999999995
  return std::round(shown / per_si_ * kDigits) / kDigits;
}

void NumberField::beginVisit() {
  static int visits = 0;
  visit_ = ++visits;
}

}  // namespace blindplug
