#include "ui/panels/demonstration_list.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/base/error.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

std::vector<Trail> readTrails(const Workspace& workspace, const std::vector<Demonstration>& demonstrations,
                              const Job& job) {
  std::vector<Trail> trails;
  for (const Demonstration& demonstration : demonstrations) {
    throwIfCancelled(job.stop);
    try {
      trails.push_back(trailOf(workspace, demonstration));
    } catch (const Error& error) {
      job.warn(error.what());
    }
  }
  return trails;
}

}  // namespace

DemonstrationList::DemonstrationList(Context& context)
    : context_(context),
      model_(new DemonstrationTable(this)),
      sorted_(new QSortFilterProxyModel(this)),
      table_(new QTableView),
      count_(new ElidedLabel(Role::Heading)),
      empty_(makeLabel({}, Role::Hint)),
      replay_(makeButton(
          "replay", "Replay",
          "Play the selected demonstration back, with the belief, to scrub or trim it. Or double-click it.")),
      exclude_(makeButton("exclude", "Exclude",
                          "Leave the selected demonstrations out of training. Their files are kept.")),
      restore_(makeButton("restore", "Restore", "Let training use the selected demonstrations again.")),
      reading_trails_(context.problems) {
  setUpTable();
  count_->setObjectName("demonstration count");
  empty_->setObjectName("explanation");
  empty_->setAlignment(Qt::AlignCenter);
  QVBoxLayout* column = makeColumn(this, 0, 6);
  column->addWidget(count_);
  column->addWidget(table_, 1);
  column->addWidget(empty_, 1);
  column->addLayout(makeRow({replay_, exclude_, restore_}));

  connect(replay_, &QPushButton::clicked, this, &DemonstrationList::replaySelected);
  connect(table_, &QTableView::doubleClicked, this, &DemonstrationList::replaySelected);
  connect(exclude_, &QPushButton::clicked, this, [this] { setSelectedExcluded(true); });
  connect(restore_, &QPushButton::clicked, this, [this] { setSelectedExcluded(false); });
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
    if (reloading_) return;
    enableButtons();
    drawSelected();
  });
  connect(&context.store, &WorkspaceStore::changed, this, &DemonstrationList::reload);
  connect(&context.session, &Session::stateChanged, this, [this] {
    if (context_.session.running()) reading_trails_.cancel();
    setDisabled(context_.session.recording());
  });
  reload();
}

void DemonstrationList::setUpTable() {
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(DemonstrationTable::kSortRole);
  table_->setObjectName("demonstrations");
  table_->setModel(sorted_);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setTabKeyNavigation(false);
  table_->setTextElideMode(Qt::ElideMiddle);
  table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  table_->setMinimumHeight(110);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(21);

  QHeaderView* header = table_->horizontalHeader();
  header->setHighlightSections(false);
  header->setSortIndicator(-1, Qt::AscendingOrder);
  header->setSortIndicatorClearable(true);
  table_->setSortingEnabled(true);
  header->setSectionResizeMode(DemonstrationTable::kTeacher, QHeaderView::Stretch);
  const auto fitTo = [&](int column, const QString& widest) {
    header->resizeSection(column, fontMetrics().horizontalAdvance(widest) + 9);
  };
  fitTo(DemonstrationTable::kSource, "open eyes");
  fitTo(DemonstrationTable::kOutcome, "uncalibrated");
  fitTo(DemonstrationTable::kDistance, metresText(0));
}

void DemonstrationList::reload() {
  const QScopedValueRollback guard(reloading_, true);
  std::set<std::string> selected_ids;
  for (const Demonstration* demonstration : selected()) selected_ids.insert(demonstration->id);
  const int scrolled = table_->verticalScrollBar()->value();

  const std::vector<Demonstration>& all = context_.store.demonstrations();
  model_->setDemonstrations(all);
  QItemSelection selection;
  for (int row = 0; row < sorted_->rowCount(); ++row) {
    const QModelIndex index = sorted_->index(row, 0);
    if (!selected_ids.contains(model_->at(sorted_->mapToSource(index).row()).id)) continue;
    // Qt is slow with many ranges, so neighbours share one.
    const bool joins = !selection.empty() && selection.back().bottom() == row - 1;
    selection.select(joins ? selection.takeLast().topLeft() : QPersistentModelIndex(index), index);
  }
  table_->selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
  table_->verticalScrollBar()->setValue(scrolled);
  if (selected().size() != selected_ids.size()) drawSelected();

  const auto excluded = std::ranges::count_if(all, &Demonstration::excluded);
  count_->setText(countText(all.size(), "demonstration") +
                  (excluded > 0 ? QString(", %1 excluded").arg(excluded) : ""));
  table_->setHidden(all.empty());
  empty_->setHidden(!all.empty());
  empty_->setText(context_.store.loaded()
                      ? "Nothing yet. Record a search, or add synthetic demonstrations to the simulation."
                      : "Reading the workspace…");
  enableButtons();
}

std::vector<const Demonstration*> DemonstrationList::selected() const {
  std::vector<const Demonstration*> demonstrations;
  for (const QModelIndex& index : table_->selectionModel()->selection().indexes()) {
    if (index.column() == 0) demonstrations.push_back(&model_->at(sorted_->mapToSource(index).row()));
  }
  return demonstrations;
}

void DemonstrationList::enableButtons() {
  const auto chosen = selected();
  replay_->setEnabled(chosen.size() == 1 && chosen.front()->calibrated());
  exclude_->setEnabled(!std::ranges::all_of(chosen, &Demonstration::excluded));
  restore_->setEnabled(
      std::ranges::any_of(chosen, [](const Demonstration* d) { return d->excluded && d->calibrated(); }));
}

void DemonstrationList::drawSelected() {
  std::vector<Demonstration> drawn;
  for (const Demonstration* demonstration : selected()) {
    const bool same_scene =
        drawn.empty() || demonstration->trial.scene.name == drawn.front().trial.scene.name;
    if (same_scene && demonstration->calibrated() && drawn.size() < ViewModel::kMostPaths)
      drawn.push_back(*demonstration);
  }
  if (drawn.empty()) {
    reading_trails_.cancel();
    return context_.view.clearPaths(Layer::Demonstrations);
  }
  reading_trails_.start(
      [workspace = context_.store.workspace(), drawn](const Job& job) {
        return readTrails(workspace, drawn, job);
      },
      [this, scene = drawn.front().trial.scene](std::vector<Trail> trails) {
        const QString name = countText(trails.size(), "path");
        context_.view.setPaths(Layer::Demonstrations, scene, {{name, {Theme::kTeachers}, std::move(trails)}});
        context_.present(scene, Layer::Demonstrations);
      });
}

void DemonstrationList::replaySelected() {
  const auto chosen = selected();
  if (!replay_->isEnabled()) return;
  const Demonstration& demonstration = *chosen.front();
  const QString title = "Replay of " + toQt(demonstration.teacher);
  context_.session.begin({.title = title, .scene = demonstration.trial.scene, .replayed = demonstration.id},
                         [workspace = context_.store.workspace(), demonstration](LiveEpisode::Viewer viewer) {
                           return std::make_unique<LiveEpisode>(workspace, demonstration, std::move(viewer));
                         });
}

void DemonstrationList::setSelectedExcluded(bool excluded) {
  std::vector<std::string> ids;
  for (const Demonstration* demonstration : selected()) {
    if (demonstration->excluded != excluded && (excluded || demonstration->calibrated()))
      ids.push_back(demonstration->id);
  }
  context_.store.edit([ids, excluded](const Workspace& workspace) {
    for (const std::string& id : ids) workspace.setExcluded(id, excluded);
  });
}

}  // namespace blindplug
