#include "ui/style/widgets.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>
#include <limits>

namespace blindplug {
namespace {

constexpr int kFormLabelWidth = 62;  // the same in every form, so that the fields line up

}  // namespace

QLabel* makeLabel(const QString& text, Role role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  setRole(label, role);
  label->setText(text);
  if (role != Role::Heading && role != Role::Title && role != Role::Key) {
    label->setWordWrap(true);
    label->setMinimumWidth(1);  // or one long word, such as a path, would widen the panel
  }
  return label;
}

void setRole(QLabel* label, Role role) {
  static constexpr std::array kRoleNames{"body", "hint",      "heading", "title",  "warning", "key",
                                         "good", "recording", "alert",   "prompt", "display"};
  const QVariant name = kRoleNames[static_cast<std::size_t>(role)];
  const QVariant before = label->property("role");
  if (before == name) return;
  label->setProperty("role", name);
  if (before.isValid()) label->style()->polish(label);
}

void setMessage(QLabel* label, const QString& text) {
  label->setText(text);
  label->setHidden(text.isEmpty());
}

ElidedLabel::ElidedLabel(Role role, Qt::TextElideMode mode) : mode_(mode) {
  setTextFormat(Qt::PlainText);
  setRole(this, role);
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

QAction* makeKeyAction(QObject* parent, const char* name, const QString& text, const QKeySequence& key,
                       const QString& tip) {
  auto* action = new QAction(text, parent);
  action->setObjectName(name);
  action->setShortcut(key);
  action->setShortcutContext(Qt::ApplicationShortcut);
  action->setAutoRepeat(false);
  action->setToolTip(tip);
  return action;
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

QToolButton* makeSegment(const QString& name, const QString& text, const QString& tip) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setText(text);
  button->setToolTip(plainTip(tip));
  button->setProperty("role", "segment");
  button->setCheckable(true);
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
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

QDoubleSpinBox* makeDecimalBox(double least, double most, double step, int decimals, double value) {
  auto* box = new QDoubleSpinBox;
  box->setDecimals(decimals);
  box->setRange(least, most);
  box->setSingleStep(step);
  box->setValue(value);
  return box;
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

void setEnabledKeepingFocus(QWidget* widget, bool enabled) {
  if (!enabled && widget->isAncestorOf(QApplication::focusWidget())) widget->parentWidget()->setFocus();
  widget->setEnabled(enabled);
}

QWidget* folded(const QString& heading, QWidget* content) {
  auto* fold = new QToolButton;
  fold->setObjectName(heading);
  fold->setProperty("role", "fold");
  fold->setText(heading);
  fold->setCheckable(true);
  fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  fold->setIcon(QIcon(":/icons/right.png"));
  fold->setIconSize({10, 10});
  QObject::connect(fold, &QToolButton::toggled, content, [fold, content](bool open) {
    fold->setIcon(QIcon(open ? ":/icons/down.png" : ":/icons/right.png"));
    content->setVisible(open);
  });
  auto* whole = new QWidget;
  QVBoxLayout* column = makeColumn(whole, 0, 4);
  column->addWidget(fold);
  column->addWidget(content);
  content->hide();
  return whole;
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
