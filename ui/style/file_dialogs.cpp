#include "ui/style/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/style/text.h"

namespace blindplug {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                            const PathChosen& chosen) {
  auto* dialog = new QFileDialog(parent->window(), title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  return dialog;
}

}  // namespace

void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::ExistingFile, chosen);
  dialog->setNameFilter(filter);
  dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suffix,
                    const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, chosen);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilter(filter);
  dialog->setDefaultSuffix(suffix);
  dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::Directory, chosen);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

void askForNewFolder(QWidget* parent, const QString& title, const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, chosen);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->setLabelText(QFileDialog::Accept, "Create");
  dialog->open();
}

void saveAs(QWidget* parent, const QString& title, const QString& suffix,
            const std::function<std::string()>& contents, const PathChosen& saved) {
  askWhereToSave(
      parent, title, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), suffix, [=](const QString& file) {
        try {
          replaceFile(toPath(file), contents());
          if (saved) saved(file);
        } catch (const Error& error) {
          auto* box = new QMessageBox(QMessageBox::Warning, title, error.what(), QMessageBox::Ok, parent);
          box->setTextFormat(Qt::PlainText);
          box->setAttribute(Qt::WA_DeleteOnClose);
          box->open();
        }
      });
}

}  // namespace blindplug
