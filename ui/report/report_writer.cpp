#include "ui/report/report_writer.h"

#include <QFile>
#include <cstdio>
#include <fstream>

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/application.h"
#include "ui/report/figure_charts.h"
#include "ui/report/tables.h"

namespace blindplug {
namespace {

constexpr auto kPage = "report.html";

/// Has %1 for the title and %2 for the body.
QString pageTemplate() {
  QFile file(":/report.html");
  file.open(QIODevice::ReadOnly);
  return file.readAll();
}

/// A cluster's node or a container has no desktop session, and a report needs none.
void printUnlessAboutDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                             const QString& message) {
  if (!message.startsWith("QStandardPaths:")) std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

}  // namespace

void checkReportFolder(const std::filesystem::path& folder) {
  createFolder(folder);
  checkReplaceable(folder / kPage);
  std::string first_line;
  if (std::getline(std::ifstream(folder / kPage), first_line) &&
      first_line.find("content=\"Blindplug\"") == std::string::npos)
    throw Error("{}: exists and is not a report, so it is not replaced. Choose another folder.",
                (folder / kPage).string());
}

ReportWriter::ReportWriter(const StudyResults& results, std::filesystem::path folder)
    : folder_(std::move(folder)) {
  checkReportFolder(folder_);
  createFolder(folder_ / "figures");
  createFolder(folder_ / "statistics");
  body_ = "<h2>Settings</h2>\n" + settingsHtml(results);
  if (!results.claims.empty()) body_ += "<h2>Claims</h2>\n" + claimsHtml(results.claims);
  if (!results.demonstrations.empty()) {
    steps_.emplace_back([&] {
      body_ += "<h2>Demonstrations</h2>\n";
      addFigure(demonstrationsFigure(results.demonstrations));
    });
  }
  for (const ExperimentResults& experiment : results.experiments)
    steps_.emplace_back([&] { addExperiment(experiment); });
  steps_.emplace_back(
      [&] { replaceFile(folder_ / kPage, pageTemplate().arg(escaped(results.title), body_).toStdString()); });
}

bool ReportWriter::step() {
  const std::function<void()> next = std::move(steps_.front());
  steps_.pop_front();
  next();
  return !steps_.empty();
}

void ReportWriter::addExperiment(const ExperimentResults& results) {
  const Experiment& experiment = results.experiment;
  const Analysis analysis = analyze(results.rows);
  replaceFile(folder_ / "statistics" / (experiment.name + "-estimates.csv"), summariesCsv(analysis));
  replaceFile(folder_ / "statistics" / (experiment.name + "-differences.csv"), differencesCsv(analysis));
  body_ += "<h2>" + escaped(experiment.title) + "</h2>\n" + "<p>" + escaped(experiment.about) + "</p>\n" +
           statisticsHtml(results, analysis);
  std::vector<Figure> figures = figuresOf(results);
  for (; !figures.empty(); figures.pop_back())
    steps_.emplace_front([this, figure = std::move(figures.back())] { addFigure(figure); });
}

void ReportWriter::addFigure(const Figure& figure) {
  const Sheet sheet = sheetOf(figure);
  const std::string png = sheet.png();
  replaceFile(folder_ / "figures" / (figure.name + ".png"), png);
  replaceFile(folder_ / "figures" / (figure.name + ".pdf"), sheet.pdf());
  body_ += QString(
               "<figure><img width=%1 alt=\"%2\" src=\"data:image/png;base64,%3\"><figcaption>%2. "
               "Also in figures/%4.pdf and .png.</figcaption></figure>\n")
               .arg(QString::number(sheet.size().width()), escaped(figure.title),
                    QByteArray::fromStdString(png).toBase64(), escaped(figure.name));
}

void writeReport(const StudyResults& results, const std::filesystem::path& folder) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qInstallMessageHandler(printUnlessAboutDesktop);
  const auto application = makeApplication();
  ReportWriter writer(results, folder);
  while (writer.step()) {
  }
}

}  // namespace blindplug
