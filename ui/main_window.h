#pragma once

#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QTabWidget>

#include "ui/state/context.h"

namespace blindplug {

class Stage;
struct Lab;

/// Lays out the stage and its three docks, and holds the menus.
class MainWindow : public QMainWindow {
 public:
  MainWindow(Context& context, Lab& lab);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void addPanels(Lab& lab);
  void addProblemViews();
  QDockWidget* addDock(const QString& title, Qt::DockWidgetArea area, QWidget* content);
  void addMenus(QAction* make_starter);
  void showPlots(QWidget* page);
  void resetLayout();
  void openWorkspace(const QString& folder);
  void showWorkspaceName();

  Context& context_;
  Stage* stage_;
  QTabWidget* steps_;
  QTabWidget* plots_;
  QLabel* workspace_name_;
  QDockWidget* steps_dock_ = nullptr;
  QDockWidget* layers_dock_ = nullptr;
  QDockWidget* plots_dock_ = nullptr;
};

}  // namespace blindplug
