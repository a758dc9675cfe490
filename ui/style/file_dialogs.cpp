#include "ui/style/file_dialogs.h"

#include <QFileDialog>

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

}  // namespace blindplug
