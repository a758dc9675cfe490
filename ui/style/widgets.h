#pragma once

// The small parts that every panel is made of.

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace blindplug {

/// What a label is for; resources/theme.qss gives each its look.
enum class Role { Body, Hint, Heading, Title, Warning, Key };

/// Always plain text. Body, Hint and Warning wrap.
QLabel* makeLabel(const QString& text, Role role = Role::Body);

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
/// A button that triggers the action and follows its short text and state.
QPushButton* makeButton(QAction* action);
/// Marks the one button that a panel is there for.
QPushButton* primary(QPushButton* button);
/// The cross at the end of a banner.
QWidget* makeDismissButton(const std::function<void()>& dismiss);

QSpinBox* makeSpinBox(int least, int most, int value, const QString& suffix = {});
QSpinBox* makeSeedBox();

QVBoxLayout* makeColumn(QWidget* parent, int margin = 12, int spacing = 8);
/// The widgets side by side; the one at index `stretched` takes the spare room.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int stretched = -1);
QFormLayout* makeForm();
/// Gives both label and field the tooltip, and the field the label as its object name.
void addSetting(QFormLayout* form, const QString& label, QWidget* field, const QString& tip);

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
