#include "ui/style/widgets.h"

#include <QAction>
#include <QPainter>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <limits>

namespace blindplug {
namespace {

constexpr int kFormLabelWidth = 62;  // the same in every form, so that the fields line up

void giveRole(QLabel* label, Role role) {
  static constexpr std::array kRoleNames{"body", "hint", "heading", "title", "warning", "key"};
  label->setTextFormat(Qt::PlainText);
  label->setProperty("role", kRoleNames[static_cast<std::size_t>(role)]);
}

}  // namespace

QLabel* makeLabel(const QString& text, Role role) {
  auto* label = new QLabel;
  giveRole(label, role);
  label->setText(text);
  if (role == Role::Body || role == Role::Hint || role == Role::Warning) {
    label->setWordWrap(true);
    label->setMinimumWidth(1);  // or one long word, such as a path, would widen the panel
  }
  return label;
}

void setMessage(QLabel* label, const QString& text) {
  label->setText(text);
  label->setHidden(text.isEmpty());
}

ElidedLabel::ElidedLabel(Role role, Qt::TextElideMode mode) : mode_(mode) {
  giveRole(this, role);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                          fontMetrics().elidedText(text().simplified(), mode_, contentsRect().width() + 1));
}

QPushButton* makeButton(const char* name, const QString& text, const QString& tip) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setToolTip(plainTip(tip));
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QPushButton* makeButton(QAction* action) {
  const QString key = action->shortcut().toString(QKeySequence::NativeText);
  auto* button = makeButton(qPrintable(action->objectName()), {}, action->toolTip() + "\nKey: " + key);
  const auto follow = [button, action] {
    button->setText(action->iconText());
    button->setEnabled(action->isEnabled());
  };
  follow();
  QObject::connect(action, &QAction::changed, button, follow);
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  return button;
}

QPushButton* primary(QPushButton* button) {
  button->setProperty("role", "primary");
  return button;
}

QWidget* makeDismissButton(const std::function<void()>& dismiss) {
  auto* button = new QToolButton;
  button->setObjectName("dismiss");
  button->setIcon(QIcon(":/icons/close.png"));
  button->setIconSize({12, 12});
  button->setToolTip("Dismiss");
  QObject::connect(button, &QToolButton::clicked, dismiss);
  return button;
}

QSpinBox* makeSpinBox(int least, int most, int value, const QString& suffix) {
  auto* box = new QSpinBox;
  box->setRange(least, most);
  box->setValue(value);
  box->setSuffix(suffix);
  return box;
}

QSpinBox* makeSeedBox() {
  return makeSpinBox(0, std::numeric_limits<int>::max(), 1);
}

QVBoxLayout* makeColumn(QWidget* parent, int margin, int spacing) {
  auto* column = new QVBoxLayout(parent);
  column->setContentsMargins(margin, margin, margin, margin);
  column->setSpacing(spacing);
  return column;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int stretched) {
  auto* row = new QHBoxLayout;
  row->setContentsMargins({});
  row->setSpacing(6);
  for (QWidget* widget : widgets) row->addWidget(widget, row->count() == stretched ? 1 : 0);
  return row;
}

QFormLayout* makeForm() {
  auto* form = new QFormLayout;
  form->setContentsMargins({});
  form->setSpacing(6);
  form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  return form;
}

void addSetting(QFormLayout* form, const QString& label, QWidget* field, const QString& tip) {
  QLabel* caption = makeLabel(label, Role::Hint);
  caption->setWordWrap(false);
  caption->setMinimumWidth(std::max(kFormLabelWidth, caption->sizeHint().width()));
  caption->setToolTip(plainTip(tip));
  field->setToolTip(plainTip(tip));
  field->setObjectName(label);
  field->setAccessibleName(label);
  form->addRow(caption, field);
}

QWidget* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

QPixmap lineSwatch(const PathStyle& style) {
  constexpr int kScale = 2;  // sharp on dense screens too
  QPixmap swatch(QSize(28, 12) * kScale);
  swatch.fill(Qt::transparent);
  QPainter painter(&swatch);
  constexpr int kMargin = 2 * kScale;
  for (int x = 0; x < swatch.width() - 2 * kMargin; ++x) {
    if ((style.dashes >> (x / kScale % PathStyle::kDashBits) & 1U) != 0) {
      painter.fillRect(kMargin + x, 5 * kScale, 1, 3 * kScale, style.color);
    }
  }
  painter.end();
  swatch.setDevicePixelRatio(kScale);
  return swatch;
}

QWidget* makeLegendLine(const QPixmap& sample, const QString& text) {
  auto* swatch = new QLabel;
  swatch->setPixmap(sample);
  auto* meaning = new ElidedLabel(Role::Hint);
  meaning->setText(text);
  auto* line = new QWidget;
  line->setLayout(makeRow({swatch, meaning}, 1));
  return line;
}

ComboBox::ComboBox() {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(6);
  setItemDelegate(new QStyledItemDelegate(this));  // the default one ignores the style sheet
}

}  // namespace blindplug
