#include "ui/panels/compare_panel.h"

#include "core/base/error.h"
#include "sim/workflow/study/comparison_study.h"
#include "ui/panels/side_by_side_button.h"
#include "ui/panels/task_bar.h"
#include "ui/study/study_form.h"
#include "ui/study/study_window.h"

namespace blindplug {

ComparePanel::ComparePanel(Context& context, ComparisonPlots& plots)
    : context_(context),
      plots_(plots),
      policies_(new CheckList),
      programs_(new ProgramEntry),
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
      details_(makeButton("details", "Statistics and figures…",
                          "Confidence intervals, paired tests, maps, and a report of this comparison.")),
      watched_(new ComboBox),
      watched_episode_(makeSpinBox(1, TrialSeries::kMostEpisodes, 1)),
      loading_(context.problems),
      comparing_(context.problems) {
  policies_->setObjectName("policies");
  policies_->setToolTip(plainTip("The ticked policies are compared."));
  policies_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);  // the panel scrolls instead
  result_->setObjectName("comparison result");
  result_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  result_->hide();
  QVBoxLayout* column = makeColumn(this, 12, 6);
  column->addWidget(makeLabel("Policies", Role::Heading));
  column->addWidget(policies_);
  column->addWidget(programs_);
  column->addSpacing(8);
  column->addWidget(makeLabel("Trials", Role::Heading));
  column->addLayout(makeTrialForm());
  column->addWidget(run_);
  column->addWidget(new TaskBar(comparing_));
  column->addWidget(result_);
  column->addWidget(details_);
  details_->hide();
  column->addSpacing(8);
  column->addWidget(makeLabel("Watch one", Role::Heading));
  column->addLayout(makeWatchForm());
  column->addSpacing(8);
  column->addWidget(makeLabel("A whole study", Role::Heading));
  column->addWidget(new StudyForm(context, [this] {
    std::vector<std::string> names = policies_->ticked();  // but no file may start a program
    std::erase_if(names, [](const std::string& name) { return name.starts_with(UserProgram::kPrefix); });
    return studyText(experimentOf(names, series()));
  }));
  column->addStretch();

  connect(run_, &QPushButton::clicked, this, &ComparePanel::runMany);
  connect(details_, &QPushButton::clicked, this, [this] {
    (new StudyWindow(context_, last_.study, last_.file.parent_path() / last_.file.stem(), window()))->show();
  });
  connect(policies_, &CheckList::ticksChanged, this,
          [this] { run_->setEnabled(!policies_->ticked().empty()); });
  connect(programs_, &ProgramEntry::added, this, [this](const QString& name) {
    wanted_ = name;
    listPolicies();
  });
  connect(&comparing_, &Task::runningChanged, run_, &QWidget::setHidden);
  connect(&context.store, &WorkspaceStore::changed, this, &ComparePanel::listPolicies);
  connect(&context.store, &WorkspaceStore::opened, this, [this] {
    loading_.cancel();
    comparing_.cancel();
    plots_.reset();
    details_->hide();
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
    return SideBySideButton::Choice{programs_->choicesOf(policies_->ticked()), series(),
                                    watched_episode_->value() - 1};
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
  for (const BuiltInPolicy& policy : store.builtIns()) {
    // The paper's comparison is ticked to begin with; it also fits side by side.
    entries.push_back({policy.name(), "built in", lineSwatch(policyStyle(policy.searcher)),
                       toQt(policy.description), policy.searcher == Searcher::Greedy});
  }
  std::ranges::move(programs_->entries(), std::back_inserter(entries));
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
  loading_.start([workspace = context_.store.workspace(),
                  choice = programs_->choiceOf(watched_->currentText().toStdString())](
                     const Job& /*job*/) { return loadContender(workspace, choice); },
                 [this, episode, trial = series().trial(episode - 1)](const Contender& contender) {
                   watchPolicy(context_, contender, trial, episode);
                 });
}

void ComparePanel::runMany() {
  setMessage(result_, {});
  comparing_.start(
      [workspace = context_.store.workspace(), choices = programs_->choicesOf(policies_->ticked()),
       series = series()](const Job& job) {
        Result result{std::make_shared<const ShownStudy>(
                          ShownStudy{compareAsStudy(workspace, choices, series, job), workspace}),
                      {}};
        try {
          result.file = saveResults(workspace, result.study->results.experiments.front().rows);
        } catch (const Error& error) {
          job.warn(error.what());  // the plots are still worth showing
        }
        return result;
      },
      [this](Result result) { showResult(std::move(result)); });
}

void ComparePanel::showResult(Result result) {
  last_ = std::move(result);
  const ExperimentResults& results = last_.study->results.experiments.front();
  std::vector<PathSet> rollouts;
  for (const RowGroup& group : groupRows(results.rows)) {
    if (group.searcher == Searcher::Teachers) continue;
    rollouts.push_back({toQt(group.policy), context_.store.styleOf(group.policy), {}});
    for (const std::size_t row : group.rows) {
      if (!results.trails[row].points().empty()) rollouts.back().trails.push_back(results.trails[row]);
    }
  }
  const Scene& scene = results.experiment.scenes.front();
  plots_.plot(last_.study, context_);
  context_.view.setPaths(Layer::Rollouts, scene, std::move(rollouts));
  context_.present(scene, Layer::Rollouts);
  details_->setHidden(last_.file.empty());
  setMessage(result_, last_.file.empty() ? "The results could not be saved."
                                         : "Saved in results/" + pathText(last_.file.filename()));
  emit compared();
}

}  // namespace blindplug
