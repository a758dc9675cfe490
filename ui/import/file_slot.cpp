#include "ui/import/file_slot.h"

#include <QFileInfo>

#include "core/devices/files/read_file.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {
namespace {

QString summaryOf(const RecordedFile& file) {
  QStringList contents;
  if (!file.bodies.empty())
    contents << (file.bodies.size() == 1 ? "poses" : QString("poses of %1 bodies").arg(file.bodies.size())) +
                    " in " + toQt(file.length_unit.name);
  if (!file.wrenches.empty()) contents << "forces";
  QString kind = toQt(nameOf(file.format));
  kind[0] = file.format == FileFormat::Table ? kind[0].toUpper() : kind[0];
  QStringList sentences{QString("%1: %2 over %3 s%4.")
                            .arg(kind, countText(file.rows, "row"), QString::number(file.duration, 'f', 2),
                                 contents.empty() ? "" : ", with " + contents.join(" and "))};
  for (const std::string& note : file.notes) sentences << toQt(note);
  return sentences.join(' ');
}

}  // namespace

FileSlot::FileSlot(const char* name, const QString& title, QString hint)
    : hint_(std::move(hint)),
      name_(new ElidedLabel(Role::Body, Qt::ElideMiddle)),
      remove_(makeDismissButton([this] { choose({}); })),
      summary_(makeLabel({}, Role::Hint)),
      problem_(makeLabel({}, Role::Warning)),
      columns_(new ColumnForm),
      reading_(problems_) {
  QPushButton* open = makeButton(name, "Choose…", "The format is recognised by the file's content.");
  open->setAutoDefault(false);
  remove_->setToolTip("Do without this file");
  QVBoxLayout* column = makeColumn(this, 0, 6);
  column->addLayout(makeRow({makeLabel(title, Role::Heading), name_, remove_, open}, 1));
  for (QWidget* part : std::initializer_list<QWidget*>{summary_, columns_, problem_}) column->addWidget(part);

  connect(open, &QPushButton::clicked, this, [this] {
    askForFile(this, "Choose a file to import",
               "Tables and logs (*.csv *.tsv *.txt *.dat *.log);;All files (*)",
               [this](const QString& path) { choose(path); });
  });
  connect(columns_, &ColumnForm::edited, this, &FileSlot::read);
  connect(&problems_, &ProblemLog::announced, this, [this](const QString& message) {
    setMessage(summary_, {});
    setMessage(problem_, QString(message).replace(path_, name_->text()));
  });
  choose({});
}

void FileSlot::choose(const QString& path) {
  path_ = path;
  name_->setText(QFileInfo(path).fileName());
  name_->setToolTip(chosen() ? plainTip(path) : "");
  remove_->setVisible(chosen());
  columns_->reset();
  columns_->hide();
  read();
}

void FileSlot::read() {
  reading_.cancel();
  file_ = nullptr;
  setMessage(summary_, chosen() ? "Reading…" : hint_);
  setMessage(problem_, {});
  emit changed();
  if (!chosen()) return;
  reading_.start(
      [path = toPath(path_), choices = columns_->choices()](const Job& job) {
        try {
          return loadRecordedFile(path, choices, job.stop);
        } catch (const MisreadTable& misread) {
          return misread.table();
        }
      },
      [this](const SharedFile& file) { accept(file); });
}

void FileSlot::accept(const SharedFile& file) {
  columns_->present(*file);
  columns_->setVisible(file->format == FileFormat::Table);
  setMessage(summary_, file->question ? "A table, whose columns need a look." : summaryOf(*file));
  if (file->question) return setMessage(problem_, toQt(*file->question).replace(path_, name_->text()));
  file_ = file;
  emit changed();
}

}  // namespace blindplug
