#include "ui/panels/compare_panel.h"

#include "core/base/error.h"
#include "sim/workflow/train.h"
#include "ui/panels/side_by_side_button.h"
#include "ui/panels/task_bar.h"

namespace blindplug {
namespace {

/// The teachers' own results, where they faced the same task: this scene, from random starts, without sight.
std::vector<Standing> teachersIn(const std::vector<Demonstration>& demonstrations,
                                 const TrialSeries& series) {
  if (series.start != StartKind::Random) return {};
  const Selection same_task{series.scene.name, {}, false};
  std::map<QString, std::vector<Outcome>> groups;
  for (const Demonstration& demonstration : demonstrations) {
    if (!same_task.takes(demonstration) || demonstration.sight != Sight::Blindfold) continue;
    groups[demonstration.scripted() ? "synthetic teachers" : "people"].push_back(*demonstration.outcome);
  }
  std::vector<Standing> standings;
  standings.reserve(groups.size());
  for (const auto& [name, outcomes] : groups)
    standings.push_back(
        {QString("%1 (%2)").arg(name).arg(outcomes.size()), Theme::kTeachers, summarize(outcomes)});
  return standings;
}

}  // namespace

ComparePanel::ComparePanel(Context& context, ComparisonPlots& plots)
    : context_(context),
      plots_(plots),
      policies_(new CheckList),
      scene_(new ScenePicker(context)),
      start_(new ChoiceBox<StartKind>({{StartKind::Random, "Random, anywhere in the box"},
                                       {StartKind::Grid, "A grid over the box"},
                                       {StartKind::Center, "In the centre"},
                                       {StartKind::Left, "On the left"},
                                       {StartKind::Right, "On the right"},
                                       {StartKind::Fixed, "On the right, believed left"},
                                       {StartKind::Beside, "Beside the socket"}})),
      until_(new ChoiceBox<Until>(
          {{Until::Connected, "The plug is connected"}, {Until::Found, "The socket is found"}})),
      episodes_(makeSpinBox(1, TrialSeries::kMostEpisodes, TrialSeries().episodes, " for each policy")),
      seed_(makeSeedBox()),
      run_(primary(makeButton("compare", "Run and compare",
                              "Run every ticked policy from the same starts, and save the results."))),
      result_(makeLabel({}, Role::Hint)),
      watched_(new ComboBox),
      watched_episode_(makeSpinBox(1, TrialSeries::kMostEpisodes, 1)),
      loading_(context.problems),
      comparing_(context.problems) {
  policies_->setObjectName("policies");
  policies_->setToolTip(plainTip("The ticked policies are compared."));
  result_->setObjectName("comparison result");
  result_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  result_->hide();
  QVBoxLayout* column = makeColumn(this, 12, 6);
  column->addWidget(makeLabel("Policies", Role::Heading));
  column->addWidget(policies_);
  column->addSpacing(8);
  column->addWidget(makeLabel("Trials", Role::Heading));
  column->addLayout(makeTrialForm());
  column->addWidget(run_);
  column->addWidget(new TaskBar(comparing_));
  column->addWidget(result_);
  column->addSpacing(8);
  column->addWidget(makeLabel("Watch one", Role::Heading));
  column->addLayout(makeWatchForm());
  column->addStretch();

  connect(run_, &QPushButton::clicked, this, &ComparePanel::runMany);
  connect(policies_, &CheckList::ticksChanged, this,
          [this] { run_->setEnabled(!policies_->ticked().empty()); });
  connect(&comparing_, &Task::runningChanged, run_, &QWidget::setHidden);
  connect(&context.store, &WorkspaceStore::changed, this, &ComparePanel::listPolicies);
  connect(&context.store, &WorkspaceStore::opened, this, [this] {
    loading_.cancel();
    comparing_.cancel();
    plots_.reset();
    setMessage(result_, {});
  });
  listPolicies();
}

QLayout* ComparePanel::makeTrialForm() {
  QFormLayout* form = makeForm();
  addSetting(form, "Scene", scene_, ScenePicker::kTip);
  addSetting(form, "Starts", start_,
             "Where the plug truly starts. The policy knows only the box that it starts in.");
  addSetting(form, "Until", until_, "When an episode ends in success.");
  addSetting(form, "Episodes", episodes_, "How many searches each policy makes.");
  addSetting(form, "Seed", seed_,
             "The same seed gives the same starts, the same noise and the same results.");
  return form;
}

QLayout* ComparePanel::makeWatchForm() {
  QFormLayout* form = makeForm();
  connect(watched_, &QComboBox::textActivated, this, [this](const QString& name) { wanted_ = name; });
  addSetting(form, "Policy", watched_, "The policy to watch.");
  addSetting(form, "Episode", watched_episode_,
             "Which of the trials above to watch, by its number in the saved results.");
  QPushButton* button =
      makeButton("watch", "Watch it search",
                 "Play this episode live, with the belief. The speed is set below the view.");
  connect(button, &QPushButton::clicked, this, &ComparePanel::watch);
  form->addRow(button);
  form->addRow(new SideBySideButton(context_, *policies_, [this] {
    return SideBySideButton::Choice{series(), watched_episode_->value() - 1};
  }));
  return form;
}

void ComparePanel::listPolicies() {
  const WorkspaceStore& store = context_.store;
  std::vector<CheckList::Entry> entries;
  for (const LearnedPolicy& policy : store.policies()) {
    QString detail = methodText(policy.settings.method);
    if (!policy.demonstrations.empty()) detail += ", " + countText(policy.demonstrations.size(), "demo");
    entries.push_back({policy.name, detail, lineSwatch(store.styleOf(policy.name))});
  }
  entries.push_back({kGreedy, "built in", lineSwatch(store.styleOf(kGreedy))});
  policies_->setEntries(entries);

  watched_->clear();
  for (const CheckList::Entry& entry : entries) watched_->addItem(toQt(entry.name));
  watched_->setCurrentText(wanted_);
}

TrialSeries ComparePanel::series() const {
  return {scene_->scene(), start_->value(), until_->value(), episodes_->value(),
          static_cast<Seed>(seed_->value())};
}

void ComparePanel::watch() {
  const int episode = watched_episode_->value();
  loading_.start(
      [workspace = context_.store.workspace(), name = watched_->currentText().toStdString()](
          const Job& /*job*/) { return loadContender(workspace, name); },
      [this, episode, trial = series().trial(episode - 1)](const Contender& contender) {
        const QString title = QString("%1 · episode %2").arg(toQt(contender.name), QString::number(episode));
        context_.session.begin({title, trial.scene, context_.store.styleOf(contender.name), std::nullopt},
                               [contender, trial](LiveEpisode::Viewer viewer) {
                                 return std::make_unique<LiveEpisode>(contender, trial, std::move(viewer));
                               });
      });
}

void ComparePanel::runMany() {
  setMessage(result_, {});
  comparing_.start(
      [workspace = context_.store.workspace(), names = policies_->ticked(),
       series = series()](const Job& job) {
        Result result{compare(workspace, names, series, job), std::nullopt};
        try {
          result.file = saveComparison(workspace, result.comparison);
        } catch (const Error& error) {
          job.warn(error.what());  // the plots are still worth showing
        }
        return result;
      },
      [this](Result result) { showResult(std::move(result)); });
}

void ComparePanel::showResult(Result result) {
  const TrialSeries& series = result.comparison.series;
  std::vector<Standing> standings;
  std::vector<PathSet> rollouts;
  for (PolicyResults& policy : result.comparison.policies) {
    const PathStyle style = context_.store.styleOf(policy.name);
    standings.push_back({toQt(policy.name), style.color, summarize(policy.outcomes)});
    rollouts.push_back({toQt(policy.name), style, std::move(policy.trails)});
  }
  std::ranges::move(teachersIn(context_.store.demonstrations(), series), std::back_inserter(standings));
  plots_.plot(standings, series.until);
  context_.view.setPaths(Layer::Rollouts, series.scene, std::move(rollouts));
  context_.present(series.scene, Layer::Rollouts);
  setMessage(result_, result.file ? "Saved in results/" + pathText(result.file->filename())
                                  : "The results could not be saved.");
  emit compared();
}

}  // namespace blindplug
