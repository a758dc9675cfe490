#include "ui/help.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QMainWindow>
#include <QTabWidget>

#include "ui/command_list.h"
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

QWidget* makeChartPage(std::initializer_list<KeyGroup> groups) {
  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setContentsMargins(0, 16, 0, 0);
  grid->setSpacing(24);
  for (const KeyGroup group : groups)
    grid->addWidget(makeKeyChart(group), grid->count() / 2, grid->count() % 2, Qt::AlignTop);
  return page;
}

}  // namespace

void showKeys(QMainWindow* window) {
  auto* pages = new QTabWidget;
  pages->setObjectName("help pages");
  pages->addTab(makeChartPage({KeyGroup::Keyboard, KeyGroup::View, KeyGroup::Mouse, KeyGroup::Searches}),
                "Keys and mouse");
  pages->addTab(makeChartPage({KeyGroup::Sounds, KeyGroup::Rumble, KeyGroup::Gamepad}), "Sound and gamepad");
  pages->addTab(makeCommandList(*window), "Every action");
  openHelp(window, "Keys", makeRow({pages}));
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
