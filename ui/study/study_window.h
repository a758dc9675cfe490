#pragma once

#include <QDialog>
#include <QListWidget>
#include <QScrollArea>

#include "ui/report/report_writer.h"
#include "ui/study/shown_study.h"

namespace blindplug {

/// A study's claims, numbers and figures, beside the main window. It writes their report as it opens.
class StudyWindow : public QDialog {
 public:
  /// It deletes itself once it is closed.
  StudyWindow(Context& context, SharedStudy study, std::filesystem::path folder, QWidget* parent);

 protected:
  void done(int result) override;

 private:
  void addHeading(const QString& text);
  void addPage(const QString& name, std::function<QWidget*()> make);
  QWidget* makeFigurePage(const Figure& figure, std::size_t experiment);
  void writeSomeOfReport();

  Context& context_;
  SharedStudy study_;
  std::filesystem::path folder_;
  std::optional<ReportWriter> writer_;
  QTimer writing_;
  std::map<int, std::function<QWidget*()>> pages_;  ///< by their row in the list
  QListWidget* list_;
  QScrollArea* page_;
  QPushButton* open_;
};

}  // namespace blindplug
