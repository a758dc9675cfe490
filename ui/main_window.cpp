#include "ui/main_window.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "core/base/error.h"
#include "ui/editor/scene_editor.h"
#include "ui/feel/senses.h"
#include "ui/help.h"
#include "ui/holder/pages/holder_banners.h"
#include "ui/import/import_dialog.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/demonstrate_step.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/problem_views.h"
#include "ui/panels/starter_banner.h"
#include "ui/panels/train_panel.h"
#include "ui/plots/timeline.h"
#include "ui/recent_menu.h"
#include "ui/style/file_dialogs.h"
#include "ui/view/stage.h"

namespace blindplug {
namespace {

constexpr auto kGeometrySetting = "window/geometry";
constexpr auto kDocksSetting = "window/docks";
constexpr QSize kLargestFirstSize(1920, 1080);
constexpr int kStepsWidth = 336;
constexpr int kLayersWidth = 190;
constexpr double kPlotsShare = 0.285;  // of the window's height
constexpr int kReportTime = 10'000;    // [ms]

}  // namespace

MainWindow::MainWindow(Context& context, Lab& lab)
    : context_(context),
      stage_(new Stage(context)),
      steps_(new QTabWidget),
      plots_(new QTabWidget),
      workspace_name_(new ElidedLabel(Role::Hint, Qt::ElideMiddle)) {
  setCentralWidget(stage_);
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  auto* starter = new StarterBanner(context, stage_->search().next());
  stage_->addBanner(starter);
  stage_->addBanner(makeEmulatorBanner(lab.connection));
  addPanels(lab);
  addProblemViews();
  stage_->addBanner(makeTrialWarnings(context.session));
  addMenus(starter->makeAction());

  statusBar()->setSizeGripEnabled(false);
  statusBar()->addWidget(workspace_name_, 1);
  workspace_name_->setContentsMargins(10, 0, 10, 0);
  connect(&stage_->search(), &SearchActions::reported, this,
          [this](const QString& message) { statusBar()->showMessage(message, kReportTime); });
  connect(&context.store, &WorkspaceStore::sceneAdded, this,
          [this](const QString& file) { statusBar()->showMessage("Saved as " + file, kReportTime); });
  connect(&context.store, &WorkspaceStore::opened, this, &MainWindow::showWorkspaceName);
  showWorkspaceName();

  const QSettings settings;
  if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray())) {
    resize(screen()->availableSize().boundedTo(kLargestFirstSize));
    if (size() == screen()->availableSize())
      setWindowState(Qt::WindowMaximized);  // leaves room for the frame
  }
  if (!restoreState(settings.value(kDocksSetting).toByteArray())) resetLayout();
  stage_->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (context_.session.refuseDuringTrial()) return event->ignore();
  QSettings settings;
  settings.setValue(kGeometrySetting, saveGeometry());
  settings.setValue(kDocksSetting, saveState());
  context_.session.close();
}

void MainWindow::addPanels(Lab& lab) {
  auto* timeline = new Timeline(context_.session);
  auto* training_plots = new TrainingPlots;
  auto* comparison_plots = new ComparisonPlots;
  plots_->setObjectName("plots");
  plots_->addTab(timeline, "Timeline");
  plots_->addTab(training_plots, "Training");
  plots_->addTab(comparison_plots, "Comparison");

  auto* train = new TrainPanel(context_, *training_plots);
  auto* compare = new ComparePanel(context_, *comparison_plots);
  steps_->setObjectName("steps");
  steps_->addTab(makeDemonstrateStep(context_, stage_->search(), lab), "1  Demonstrate");
  steps_->addTab(scrolling(train), "2  Train");
  steps_->addTab(scrolling(compare), "3  Compare");
  steps_->setMinimumWidth(kStepsWidth);

  auto* layers = new LayersPanel(context_);
  steps_dock_ = addDock("Workflow", Qt::LeftDockWidgetArea, steps_);
  layers_dock_ = addDock("Layers", Qt::RightDockWidgetArea, layers);
  layers_dock_->widget()->setMinimumWidth(kLayersWidth);
  plots_dock_ = addDock("Plots", Qt::BottomDockWidgetArea, plots_);
  // Their tabs say what they are, and a title bar would cost a small screen a line.
  for (QDockWidget* dock : {steps_dock_, plots_dock_}) dock->setTitleBarWidget(new QWidget);

  // Each step has its page of plots, which comes forward when there is something new on it.
  connect(steps_, &QTabWidget::tabBarClicked, this, [this](int step) {
    if (!context_.session.running() || context_.session.activity() == Activity::LiveHolder)
      plots_->setCurrentIndex(step);
  });
  connect(train, &TrainPanel::started, this, [this, training_plots] { showPlots(training_plots); });
  connect(train, &TrainPanel::trained, layers, &LayersPanel::choosePolicy);
  connect(compare, &ComparePanel::compared, this, [this, comparison_plots] {
    showPlots(comparison_plots);
    if (const int lacking = comparison_plots->wantedHeight() - comparison_plots->height(); lacking > 0)
      resizeDocks({plots_dock_}, {plots_dock_->height() + lacking}, Qt::Vertical);
  });
  connect(&context_.session, &Session::stateChanged, this, [this, timeline] {
    if (context_.session.running()) plots_->setCurrentWidget(timeline);
    if (context_.session.teaching()) steps_->setCurrentIndex(0);
    layers_dock_->widget()->setDisabled(context_.session.blindfolded());
  });
}

void MainWindow::addProblemViews() {
  const ProblemLog& problems = context_.problems;
  QWidget* list = makeProblemList(problems);
  const int tab = plots_->addTab(list, {});
  const auto count = [this, &problems, tab] {
    plots_->setTabText(tab, QString("Problems (%1)").arg(problems.messages().size()));
    plots_->setTabVisible(tab, !problems.messages().empty());
  };
  count();
  connect(&problems, &ProblemLog::added, this, count);
  connect(&problems, &ProblemLog::cleared, this, count);
  stage_->addBanner(makeProblemBanner(problems, [this, list] { showPlots(list); }));
}

QDockWidget* MainWindow::addDock(const QString& title, Qt::DockWidgetArea area, QWidget* content) {
  auto* dock = new QDockWidget(title);
  dock->setObjectName(title);
  dock->setWidget(content);
  addDockWidget(area, dock);
  return dock;
}

void MainWindow::addMenus(QAction* make_starter) {
  const auto open = [this](const QString& folder) { openWorkspace(folder); };
  QMenu* workspace = menuBar()->addMenu("&Workspace");
  workspace->addAction("&New…", QKeySequence::New, this,
                       [this, open] { askForNewFolder(this, "Name a folder for the new workspace", open); });
  workspace->addAction("&Open…", QKeySequence::Open, this,
                       [this, open] { askForFolder(this, "Open a workspace", open); });
  workspace->addMenu(makeRecentMenu(this, context_.store, open));
  workspace->addAction("&Read again", Qt::Key_F5, this, [this] {
    context_.problems.clear();
    context_.store.refresh();
  });
  workspace->addAction("Show in the &file manager", this, [this] {
    QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(absolute(context_.store.workspace().folder()))));
  });
  workspace->addSeparator();
  workspace->addAction("&Import…", Qt::CTRL | Qt::Key_I, this,
                       [this] { (new ImportDialog(context_, this))->open(); });
  workspace->addAction("Make a &scene…", Qt::CTRL | Qt::Key_M, this,
                       [this] { SceneEditor::openOn(context_.view.scene(), context_, this); });
  workspace->addAction(make_starter);
  workspace->addSeparator();
  workspace->addAction("&Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

  const SearchActions& search = stage_->search();
  QMenu* searches = menuBar()->addMenu("&Search");
  searches->addActions(
      {search.next(), search.finish(), search.redo(), search.discard(), search.undo(), search.useMouse()});
  searches->addSeparator();
  searches->addActions({search.senses().sound(), search.senses().rumble()});

  menuBar()->addMenu("&Playback")->addActions(stage_->playbackActions());

  QMenu* view = menuBar()->addMenu("&View");
  view->addActions(stage_->viewpointActions());
  view->addSeparator();
  view->addAction(stage_->exportAction());
  view->addSeparator();
  view->addActions(
      {steps_dock_->toggleViewAction(), layers_dock_->toggleViewAction(), plots_dock_->toggleViewAction()});
  view->addAction("&Reset the layout", this, &MainWindow::resetLayout);

  QMenu* help = menuBar()->addMenu("&Help");
  help->addAction("&Keys", Qt::Key_F1, this, [this] { showKeys(this); });
  help->addAction("&About Blindplug", this, [this] { showAbout(this); });
}

void MainWindow::showPlots(QWidget* page) {
  plots_dock_->show();
  plots_->setCurrentWidget(page);
}

void MainWindow::resetLayout() {
  for (const auto& [dock, area] : {std::pair{steps_dock_, Qt::LeftDockWidgetArea},
                                   {layers_dock_, Qt::RightDockWidgetArea},
                                   {plots_dock_, Qt::BottomDockWidgetArea}}) {
    dock->setFloating(false);
    addDockWidget(area, dock);
    dock->show();
  }
  resizeDocks({steps_dock_, layers_dock_}, {kStepsWidth, kLayersWidth}, Qt::Horizontal);
  resizeDocks({plots_dock_}, {qRound(kPlotsShare * height())}, Qt::Vertical);
}

void MainWindow::openWorkspace(const QString& folder) {
  if (context_.session.refuseDuringTrial()) return;
  try {
    context_.store.open(Workspace(toPath(folder)));
  } catch (const Error& error) {
    context_.problems.fail(error.what());
  }
}

void MainWindow::showWorkspaceName() {
  const QString folder = folderText(context_.store.workspace().folder());
  workspace_name_->setText("Workspace: " + fromHomeText(folder));
  setWindowTitle(QDir(folder).dirName());
}

}  // namespace blindplug
