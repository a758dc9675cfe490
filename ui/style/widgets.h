#pragma once

// The small parts that every panel is made of.

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace blindplug {

/// What a label is for; resources/theme.qss gives each its look.
enum class Role {
  Body,
  Hint,
  Heading,
  Title,
  Warning,
  Key,
  Good,
  Recording,
  Alert,    ///< a warning in a box of its own
  Prompt,   ///< to be read at arm's length
  Display,  ///< to be read from across the room
};

/// Always plain text. All but Heading, Title and Key wrap.
QLabel* makeLabel(const QString& text, Role role = Role::Body);
/// Changes the look, but not whether it wraps.
void setRole(QLabel* label, Role role);

/// Shows the label only while it has something to say.
void setMessage(QLabel* label, const QString& text);

/// One line of plain text that is shortened to fit, and never widens its window.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(Role role, Qt::TextElideMode mode = Qt::ElideRight);
  QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Qt::TextElideMode mode_;
};

/// `name` is the object name, by which tests and accessibility tools find it.
QPushButton* makeButton(const char* name, const QString& text, const QString& tip);
/// An action whose key works in every window, and does not repeat.
QAction* makeKeyAction(QObject* parent, const char* name, const QString& text, const QKeySequence& key,
                       const QString& tip);
/// A button that triggers the action and follows its short text and state.
QPushButton* makeButton(QAction* action);
/// Marks the one button that a panel is there for.
QPushButton* primary(QPushButton* button);
/// One of a row of checkable buttons that share its width.
QToolButton* makeSegment(const QString& name, const QString& text, const QString& tip);
/// The cross at the end of a banner.
QWidget* makeDismissButton(const std::function<void()>& dismiss);

QSpinBox* makeSpinBox(int least, int most, int value, const QString& suffix = {});
QSpinBox* makeSeedBox();
QDoubleSpinBox* makeDecimalBox(double least, double most, double step, int decimals, double value);

QVBoxLayout* makeColumn(QWidget* parent, int margin = 12, int spacing = 8);
/// The widgets side by side; the one at index `stretched` takes the spare room.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int stretched = -1);
QFormLayout* makeForm();
/// Gives both label and field the tooltip, and the field the label as its object name.
void addSetting(QFormLayout* form, const QString& label, QWidget* field, const QString& tip);

/// A widget that is disabled passes the focus on, perhaps to a button that Space would then press. This gives
/// it to the widget's parent instead.
void setEnabledKeepingFocus(QWidget* widget, bool enabled);

/// `content` folded away under a heading that opens it. The heading is also its button's object name.
QWidget* folded(const QString& heading, QWidget* content);
/// `content` in a frameless area that scrolls up and down if it must.
QWidget* scrolling(QWidget* content);

/// A sample of the line, for legends and lists.
QPixmap lineSwatch(const PathStyle& style);
/// A sample, and what it stands for.
QWidget* makeLegendLine(const QPixmap& sample, const QString& text);

/// A combo box that never asks for more width than its panel has.
class ComboBox : public QComboBox {
 public:
  ComboBox();
};

/// A choice among an enum's values.
template <typename Enum>
class ChoiceBox : public ComboBox {
 public:
  ChoiceBox(std::initializer_list<std::pair<Enum, QString>> choices) {
    for (const auto& [value, text] : choices) addItem(text, static_cast<int>(value));
  }

  Enum value() const { return static_cast<Enum>(currentData().toInt()); }
  void setValue(Enum value) { setCurrentIndex(findData(static_cast<int>(value))); }
};

}  // namespace blindplug
