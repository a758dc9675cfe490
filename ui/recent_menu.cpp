#include "ui/recent_menu.h"

#include <QFileInfo>
#include <QSettings>

#include "ui/style/text.h"

namespace blindplug {
namespace {

constexpr auto kRecentSetting = "recent_workspaces";
constexpr int kMostRecent = 9;      // each has a digit
constexpr int kWidestRecent = 520;  // [px]

void rememberAsRecent(const QString& folder) {
  QSettings settings;
  QStringList recent = settings.value(kRecentSetting).toStringList();
  recent.removeAll(folder);
  recent.prepend(folder);
  settings.setValue(kRecentSetting, recent.mid(0, kMostRecent + 1));
}

void listRecent(QMenu* menu, const QString& current, const PathChosen& open) {
  menu->clear();
  QStringList recent = QSettings().value(kRecentSetting).toStringList();
  recent.removeAll(current);
  for (const QString& folder : recent.mid(0, kMostRecent)) {
    // In a menu, & marks a key and a tab begins the shortcut.
    const QString name = menu->fontMetrics()
                             .elidedText(fromHomeText(folder).simplified(), Qt::ElideMiddle, kWidestRecent)
                             .replace('&', "&&");
    const bool there = QFileInfo(folder).isDir();
    const QString text =
        QString("&%1  ").arg(menu->actions().size() + 1) + name + (there ? "" : " (not found)");
    menu->addAction(text, menu, [open, folder] { open(folder); })->setEnabled(there);
  }
  if (menu->isEmpty()) menu->addAction("No other workspace has been open yet")->setEnabled(false);
}

}  // namespace

QMenu* makeRecentMenu(QWidget* parent, const WorkspaceStore& store, const PathChosen& open) {
  auto* menu = new QMenu("Open re&cent", parent);
  const auto current = [&store] { return folderText(store.workspace().folder()); };
  rememberAsRecent(current());
  QObject::connect(&store, &WorkspaceStore::opened, menu, [current] { rememberAsRecent(current()); });
  QObject::connect(menu, &QMenu::aboutToShow, menu,
                   [menu, current, open] { listRecent(menu, current(), open); });
  return menu;
}

}  // namespace blindplug
