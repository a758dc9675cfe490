#include "ui/study/study_form.h"

#include <QFileInfo>

#include "sim/workflow/study/run_study.h"
#include "ui/panels/task_bar.h"
#include "ui/study/study_window.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {

StudyForm::StudyForm(Context& context, std::function<std::string()> present_trials)
    : context_(context),
      study_(new ComboBox),
      own_(new ChoiceBox<bool>({{false, "Synthetic teachers"}, {true, "This workspace"}})),
      run_(makeButton(
          "run study", "Run the study",
          "Train, run every experiment, and write a report in the workspace's results. A bundled one takes "
          "some minutes. One that was cancelled goes on from where it was.")),
      running_(context.problems) {
  study_->addItem("The paper's experiments", kPaperStudy);
  study_->addItem("All policies compared", kAllPoliciesStudy);
  QFormLayout* form = makeForm();
  addSetting(form, "Study", study_, "A study is a file of policies, experiments and claims.");
  addSetting(form, "Learn from", own_,
             "New synthetic demonstrations, or this workspace's demonstrations and policies.");
  QPushButton* open = makeButton("open study", "Open a study…", "Choose a study file of your own.");
  QPushButton* save =
      makeButton("save study", "Save as a study…",
                 "Save the ticked policies and the trials above as a study file, to run again or to add to.");
  QVBoxLayout* column = makeColumn(this, 0, 6);
  column->addLayout(form);
  column->addLayout(makeRow({open, save}));
  column->addWidget(run_);
  column->addWidget(new TaskBar(running_));

  connect(open, &QPushButton::clicked, this, [this] {
    askForFile(this, "Open a study", "Studies (*.json)", [this](const QString& file) { choose(file); });
  });
  connect(save, &QPushButton::clicked, this, [this, present_trials = std::move(present_trials)] {
    saveAs(this, "Save as a study", "json", present_trials, [this](const QString& file) { choose(file); });
  });
  connect(run_, &QPushButton::clicked, this, &StudyForm::run);
  connect(&running_, &Task::runningChanged, run_, &QWidget::setHidden);
  connect(&context.store, &WorkspaceStore::opened, &running_, &Task::cancel);
}

void StudyForm::choose(const QString& file) {
  if (study_->findData(file) < 0) study_->addItem(QFileInfo(file).fileName(), file);
  study_->setCurrentIndex(study_->findData(file));
  own_->setValue(true);
}

void StudyForm::run() {
  running_.start(
      [name = study_->currentData().toString().toStdString(), workspace = context_.store.workspace(),
       own = own_->value()](const Job& job) {
        const Study study = loadStudy(name);
        const std::optional<Workspace> source = own ? std::optional(workspace) : std::nullopt;
        // The same study finds its folder again, and so resumes.
        const auto folder = workspace.resultsFolder() / ("study-" + identityOf(study, source).substr(0, 8));
        return std::pair(std::make_shared<const ShownStudy>(ShownStudy{runStudy(study, source, folder, job),
                                                                       studyWorkspace(source, folder)}),
                         folder);
      },
      [this](const auto& done) { (new StudyWindow(context_, done.first, done.second, window()))->show(); });
}

}  // namespace blindplug
