#include "ui/import/import_dialog.h"

#include <QFileInfo>

#include "ui/panels/task_bar.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {
namespace {

constexpr QSize kImportDialogSize(1120, 640);
constexpr int kImportSettingsWidth = 470;

QString joinedSentences(const std::vector<std::string>& sentences) {
  QStringList parts;
  for (const std::string& sentence : sentences) parts << toQt(sentence);
  return parts.join(' ');
}

}  // namespace

ImportDialog::ImportDialog(Context& context, QWidget* parent)
    : QDialog(parent),
      context_(context),
      slots_{new FileSlot(
                 "first file", "File",
                 "A Motive export, an ATI log, rostopic's CSV, or any table of time with pose or wrench."),
             new FileSlot("second file", "Second file", "Needed if poses and forces were recorded apart.")},
      body_(new ComboBox),
      up_(new ChoiceBox<UpAxis>({{UpAxis::Y, "Y, as usual in Motive"}, {UpAxis::Z, "Z, as usual in ROS"}})),
      scene_(new ScenePicker(context)),
      teacher_(new QLineEdit(toQt(ImportRequest().teacher))),
      sight_(new ChoiceBox<Sight>({{Sight::Blindfold, "Blindfolded"}, {Sight::OpenEyes, "Looking"}})),
      calibration_(new QPushButton("The workspace's, if it has one")),
      timing_(new TimingView),
      notes_(makeLabel({})),
      warning_(makeLabel({}, Role::Warning)),
      import_(primary(makeButton("import", "Import", "Add the demonstration to the workspace."))),
      preparing_(problems_),
      importing_(problems_) {
  setObjectName("import dialog");
  setWindowTitle("Import");
  setAttribute(Qt::WA_DeleteOnClose);
  resize(kImportDialogSize);
  QPushButton* close = makeButton("close", "Close", "Or press Esc.");
  for (QPushButton* button : {calibration_, import_, close}) button->setAutoDefault(false);
  QWidget* settings = scrolling(makeSettings());
  settings->setFixedWidth(kImportSettingsWidth);
  auto* preview = new QWidget;
  QVBoxLayout* column = makeColumn(preview);
  column->addWidget(timing_, 1);
  for (QWidget* part : std::initializer_list<QWidget*>{notes_, warning_, new TaskBar(importing_)})
    column->addWidget(part);
  QHBoxLayout* buttons = makeRow({import_, close});
  buttons->insertStretch(0);
  column->addLayout(buttons);
  setLayout(makeRow({settings, preview}, 1));

  for (const FileSlot* slot : slots_) connect(slot, &FileSlot::changed, this, &ImportDialog::takeFiles);
  for (QComboBox* box : std::initializer_list<QComboBox*>{body_, up_})
    connect(box, &QComboBox::activated, this, &ImportDialog::pair);
  connect(timing_, &TimingView::edited, this, &ImportDialog::align);
  connect(import_, &QPushButton::clicked, this, &ImportDialog::startImport);
  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  connect(&problems_, &ProblemLog::announced, this, [this](const QString& message) {
    pair_ ? setMessage(warning_, message) : timing_->explain(message);
  });
  connect(&importing_, &Task::runningChanged, this, [this, settings](bool running) {
    for (QWidget* part : std::initializer_list<QWidget*>{settings, timing_, import_})
      part->setDisabled(running);
    if (!running) context_.store.refresh();
  });
  takeFiles();
}

QWidget* ImportDialog::makeSettings() {
  QFormLayout* form = makeForm();
  addSetting(form, "Body", body_, "The rigid body that is the holder.");
  addSetting(form, "Up axis", up_, "Which axis of the tracker's world points up. No file says.");
  addSetting(form, "Scene", scene_, ScenePicker::kTip);
  addSetting(form, "Taught by", teacher_, "Who demonstrated.");
  addSetting(form, "They were", sight_,
             "Demonstrations with open eyes are left out of training unless chosen.");
  addSetting(
      form, "Calibration", calibration_,
      "Click to choose a calibration file. Without any, the demonstration is kept but not trained on.");
  connect(calibration_, &QPushButton::clicked, this, [this] {
    askForFile(this, "Choose a calibration", "Calibrations (*.json)", [this](const QString& file) {
      calibration_file_ = toPath(file);
      calibration_->setText(
          fontMetrics()
              .elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, kImportSettingsWidth / 2)
              .replace('&', "&&"));
      if (pair_) align();
    });
  });
  connect(scene_, &ScenePicker::picked, this, [this] {
    if (pair_) align();
  });
  auto* settings = new QWidget;
  QVBoxLayout* column = makeColumn(settings, 12, 14);
  for (FileSlot* slot : slots_) column->addWidget(slot);
  column->addWidget(makeLabel("Demonstration", Role::Heading));
  column->addLayout(form);
  column->addStretch();
  return settings;
}

std::vector<SharedFile> ImportDialog::files() const {
  std::vector<SharedFile> read;
  for (const FileSlot* slot : slots_) {
    if (slot->chosen() && !slot->file()) return {};
    if (slot->chosen()) read.push_back(slot->file());
  }
  return read;
}

void ImportDialog::takeFiles() {
  const SharedFile file = poseFileAmong(files());
  if (file && file != pose_file_.lock()) {
    pose_file_ = file;
    body_->clear();
    for (const RecordedBody& body : file->bodies) {
      const bool unique = std::ranges::count(file->bodies, body.name, &RecordedBody::name) == 1;
      body_->addItem(body.name.empty() ? "The only one" : toQt(body.name).simplified(),
                     QByteArray::fromStdString(unique ? body.name : body.id));
    }
    if (file->bodies.size() > 1) body_->setCurrentIndex(-1);
    up_->setValue(file->usual_up);
  }
  body_->setEnabled(file && file->bodies.size() > 1);
  up_->setEnabled(file != nullptr);
  pair();
}

void ImportDialog::pair() {
  pair_ = nullptr;
  align();
  if (files().empty()) return timing_->explain("Once the files are read, their speed and force show here.");
  timing_->explain("Comparing motion and force…");
  BodyChoice choice{std::nullopt, up_->value()};
  if (body_->currentIndex() >= 0) choice.body = body_->currentData().toByteArray().toStdString();
  preparing_.start(
      [files = files(), choice](const Job& job) {
        const auto paired = std::make_shared<const FilePair>(pairFiles(files, choice, job.stop));
        return std::pair(paired, tracesOf(paired->stream.poses, paired->wrench_file->wrenches));
      },
      [this](std::pair<std::shared_ptr<const FilePair>, Traces> result) {
        pair_ = result.first;
        timing_->present(*pair_, std::move(result.second));
      });
}

void ImportDialog::align() {
  preparing_.cancel();
  import_->setEnabled(false);
  setMessage(notes_, {});
  setMessage(warning_, pair_ && timing_->needsOffset() ? "Set the offset, or confirm it, to import." : "");
  if (!pair_ || timing_->needsOffset()) return;
  preparing_.start(
      [paired = pair_, timing = timing_->timing()](const Job& /*job*/) {
        return std::make_shared<const Alignment>(alignFiles(*paired, timing));
      },
      [this](const std::shared_ptr<const Alignment>& alignment) {
        alignment_ = alignment;
        timing_->showGaps(*alignment);
        setMessage(notes_, joinedSentences(alignment->notes));
        import_->setEnabled(true);
      });
}

void ImportDialog::startImport() {
  ImportRequest request;
  request.scene = scene_->scene();
  request.sight = sight_->value();
  request.calibration = calibration_file_;
  if (const QString teacher = teacher_->text().trimmed(); !teacher.isEmpty())
    request.teacher = teacher.toStdString();
  setMessage(warning_, {});
  importing_.start(
      [workspace = context_.store.workspace(), paired = pair_, alignment = alignment_,
       request](const Job& job) { return importDemonstration(workspace, *paired, *alignment, request, job); },
      [this](const Imported& imported) { showResult(imported); });
}

void ImportDialog::showResult(const Imported& imported) {
  const Demonstration& demonstration = imported.demonstration;
  import_->setEnabled(false);  // until something changes, so that a second click adds no copy
  setMessage(notes_, QString("Imported as %1. %2")
                         .arg(toQt(demonstration.id),
                              demonstration.calibrated() ? outcomeText(*demonstration.outcome) : ""));
  setMessage(warning_, joinedSentences(imported.warnings));
}

}  // namespace blindplug
