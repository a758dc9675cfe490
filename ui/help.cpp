#include "ui/help.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>

#include "ui/input/key_chart.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

void openHelp(QWidget* parent, const QString& title, QLayout* content) {
  auto* dialog = new QDialog(parent);
  dialog->setWindowTitle(title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* close = makeButton("close", "Close", "Or press Esc.");
  QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
  QVBoxLayout* column = makeColumn(dialog, 22, 16);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addLayout(content);
  column->addWidget(close, 0, Qt::AlignRight);
  dialog->open();
}

}  // namespace

void showKeys(QWidget* parent) {
  auto* grid = new QGridLayout;
  grid->setSpacing(24);
  for (const KeyGroup group : {KeyGroup::Keyboard, KeyGroup::View, KeyGroup::Mouse, KeyGroup::Searches}) {
    grid->addWidget(makeKeyChart(group), grid->count() / 2, grid->count() % 2, Qt::AlignTop);
  }
  openHelp(parent, "Keys", grid);
}

void showAbout(QWidget* parent) {
  auto* icon = new QLabel;
  icon->setPixmap(QApplication::windowIcon().pixmap(72));
  auto* text = new QWidget;
  text->setFixedWidth(380);
  QVBoxLayout* column = makeColumn(text, 0, 10);
  column->addWidget(makeLabel("Blindplug " + QApplication::applicationVersion(), Role::Title));
  column->addWidget(makeLabel("Teaches a robot to find a wall socket and plug in by touch alone."));
  column->addWidget(
      makeLabel("The method is from de Chambrier and Billard, “Fitted Policy Iteration for a POMDP "
                "Peg-in-Hole search task”.\n\n"
                "Free software under the GNU General Public License, version 3 or later. Built on Qt, "
                "Bullet, Eigen and QCustomPlot.",
                Role::Hint));
  QHBoxLayout* row = makeRow({icon, text});
  row->setSpacing(20);
  row->setAlignment(icon, Qt::AlignTop);
  openHelp(parent, "About Blindplug", row);
}

}  // namespace blindplug
