#include "ui/panels/problem_views.h"

#include <QPlainTextEdit>

#include "ui/style/widgets.h"

namespace blindplug {

QWidget* makeProblemBanner(const ProblemLog& problems, const std::function<void()>& show_all) {
  auto* banner = new QFrame;
  banner->setObjectName("problem");
  QLabel* message = makeLabel({}, Role::Warning);
  QPushButton* details = makeButton("show problems", "Details", "Read every problem in full.");
  banner->setLayout(makeRow({message, details, makeDismissButton([banner] { banner->hide(); })}, 0));
  banner->layout()->setContentsMargins(10, 4, 6, 4);
  banner->hide();

  QObject::connect(details, &QPushButton::clicked, show_all);
  QObject::connect(&problems, &ProblemLog::cleared, banner, &QWidget::hide);
  QObject::connect(&problems, &ProblemLog::announced, banner, [banner, message](const QString& text) {
    constexpr int kLongest = 260;  // characters: about three lines
    message->setText(text.size() > kLongest ? text.simplified().left(kLongest) + "…" : text.simplified());
    banner->show();
  });
  return banner;
}

QWidget* makeProblemList(const ProblemLog& problems) {
  auto* list = new QPlainTextEdit;
  list->setObjectName("problems");
  list->setReadOnly(true);
  QObject::connect(&problems, &ProblemLog::cleared, list, &QPlainTextEdit::clear);
  QObject::connect(&problems, &ProblemLog::added, list,
                   [list](const QString& text) { list->appendPlainText("• " + text); });
  return list;
}

}  // namespace blindplug
