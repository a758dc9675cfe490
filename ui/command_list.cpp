#include "ui/command_list.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

#include "ui/style/text.h"

namespace blindplug {
namespace {

QString shortcutOf(const QAction& action) {
  return action.shortcut().toString(QKeySequence::NativeText);
}

/// Such as "Alt+V, R": the menu's key, then the action's own letter if it has one.
QString keysThroughMenu(const QAction& menu, const QAction& action) {
  const QString opening = QKeySequence::mnemonic(menu.text()).toString(QKeySequence::NativeText);
  const QKeySequence own = QKeySequence::mnemonic(action.text());
  return opening + ", " + (own.isEmpty() ? "arrows" : QKeySequence(own[0].key()).toString());
}

QTreeWidgetItem* addCommandGroup(QTreeWidget* list, const QString& title) {
  auto* group = new QTreeWidgetItem(list, {title});
  QFont bold = list->font();
  bold.setBold(true);
  group->setFont(0, bold);
  group->setExpanded(true);
  return group;
}

void addCommand(QTreeWidgetItem* group, const QAction& action, const QString& name, const QString& keys) {
  (new QTreeWidgetItem(group, {name, keys}))->setToolTip(0, plainTip(action.toolTip()));
}

QString menuName(const QAction& action) {
  return action.text().remove('&');
}

}  // namespace

QWidget* makeCommandList(const QMainWindow& window) {
  auto* list = new QTreeWidget;
  list->setObjectName("commands");
  list->setHeaderLabels({"Action", "Keys"});
  list->setRootIsDecorated(false);
  list->setItemsExpandable(false);
  list->setColumnWidth(0, 370);

  QList<QAction*> unlisted = window.findChildren<QAction*>();
  for (const QAction* menu : window.menuBar()->actions()) {
    QTreeWidgetItem* group = addCommandGroup(list, menuName(*menu));
    for (QAction* action : menu->menu()->actions()) {
      if (action->isSeparator()) continue;
      unlisted.removeOne(action);
      addCommand(group, *action, menuName(*action),
                 action->shortcut().isEmpty() ? keysThroughMenu(*menu, *action) : shortcutOf(*action));
    }
  }
  // Their texts change with what is going on, so the first sentence of the tooltip names them.
  QTreeWidgetItem* others = addCommandGroup(list, "In the panels");
  for (const QAction* action : unlisted) {
    const QString name = action->toolTip().section('.', 0, 0);
    if (!action->shortcut().isEmpty() && list->findItems(name, Qt::MatchRecursive).empty())
      addCommand(others, *action, name, shortcutOf(*action));
  }
  return list;
}

}  // namespace blindplug
