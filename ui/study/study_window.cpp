#include "ui/study/study_window.h"

#include <QDesktopServices>
#include <QTextBrowser>

#include "core/base/error.h"
#include "ui/report/figure_charts.h"
#include "ui/report/tables.h"
#include "ui/style/widgets.h"

namespace blindplug {
namespace {

QWidget* makeTextPage(const QString& html) {
  auto* browser = new QTextBrowser;
  browser->setObjectName("study text");
  browser->document()->setDefaultStyleSheet(
      QString("th { color: %1; font-weight: normal } td, th { padding-right: 12px } h3 { font-size: medium }"
              ".held { color: %2 } .did-not-hold { color: %3 } .not-decided { color: %1 } table { "
              "margin-bottom: 12px }")
          .arg(Theme::kMuted.name(), Theme::kContact.name(), Theme::kWarning.name()));
  browser->setHtml(html);
  return browser;
}

}  // namespace

StudyWindow::StudyWindow(Context& context, SharedStudy study, std::filesystem::path folder, QWidget* parent)
    : QDialog(parent),
      context_(context),
      study_(std::move(study)),
      folder_(std::move(folder)),
      list_(new QListWidget),
      page_(new QScrollArea),
      open_(makeButton("open report", "Writing the report…",
                       "One HTML page. Beside it are the figures as PDF and PNG, and the numbers as CSV.")) {
  const StudyResults& results = study_->results;
  setAttribute(Qt::WA_DeleteOnClose);
  setObjectName("study window");
  setWindowTitle(toQt(results.title));
  resize(1160, 600);
  list_->setObjectName("study pages");
  list_->setFixedWidth(280);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  page_->setWidgetResizable(true);
  page_->setFrameShape(QFrame::NoFrame);
  open_->setEnabled(false);
  open_->setAutoDefault(false);
  QVBoxLayout* column = makeColumn(this);
  column->addLayout(makeRow({list_, page_}, 1), 1);
  column->addLayout(makeRow({makeLabel("Click a point of a box plot to play that episode in the main window. "
                                       "Right-click a plot to save it.",
                                       Role::Hint),
                             open_},
                            0));

  if (!results.claims.empty())
    addPage("Claims", [&results] { return makeTextPage(claimsHtml(results.claims)); });
  for (std::size_t i = 0; i < results.experiments.size(); ++i) {
    const ExperimentResults& done = results.experiments[i];
    addHeading(toQt(done.experiment.title));
    addPage("    Numbers, with 95 % intervals", [&done] {
      return makeTextPage("<p>" + escaped(done.experiment.about) + "</p>" +
                          statisticsHtml(done, analyze(done.rows)));
    });
    for (const Figure& figure : figuresOf(done))
      addPage("    " + toQt(figure.title), [this, figure, i] { return makeFigurePage(figure, i); });
  }
  if (!results.demonstrations.empty())
    addPage("Demonstrations",
            [this] { return makeFigurePage(demonstrationsFigure(study_->results.demonstrations), 0); });
  addPage("Settings", [&results] { return makeTextPage(settingsHtml(results)); });

  connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (pages_.contains(row)) page_->setWidget(pages_.at(row)());
  });
  list_->setCurrentRow(pages_.begin()->first);
  connect(open_, &QPushButton::clicked, this, [this] {
    QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(absolute(folder_ / "report.html"))));
  });
  writing_.callOnTimeout(this, &StudyWindow::writeSomeOfReport);
  writing_.start(20);
}

void StudyWindow::done(int result) {
  while (writing_.isActive()) writeSomeOfReport();
  QDialog::done(result);
}

void StudyWindow::addHeading(const QString& text) {
  auto* item = new QListWidgetItem(text, list_);
  item->setFlags(Qt::NoItemFlags);
  item->setForeground(Theme::kMuted);
}

void StudyWindow::addPage(const QString& name, std::function<QWidget*()> make) {
  pages_[list_->count()] = std::move(make);
  list_->addItem(name);
}

QWidget* StudyWindow::makeFigurePage(const Figure& figure, std::size_t experiment) {
  const Sheet sheet = sheetOf(figure);
  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  for (int i = 0; i < std::ssize(sheet.charts); ++i) {
    const Chart& chart = sheet.charts[i];
    auto* plot = new Plot(chart.title, chart.x_label, toQt(figure.title) + ".");
    plot->setMinimumHeight(sheet.each.height() * 3 / 4);
    plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    if (const auto* boxes = std::get_if<BoxFigure>(&figure.content)) {
      showBoxes(*plot, chart, *boxes, study_, experiment, context_);
    } else {
      plot->setChart(chart);
    }
    grid->addWidget(plot, i / sheet.columns, i % sheet.columns);
  }
  return page;
}

void StudyWindow::writeSomeOfReport() {
  try {
    if (!writer_) writer_.emplace(study_->results, folder_);
    if (writer_->step()) return;
    open_->setText("Open the report");
    open_->setEnabled(true);
  } catch (const Error& error) {
    open_->setText("The report could not be written");
    context_.problems.fail(error.what());
  }
  writing_.stop();
}

}  // namespace blindplug
