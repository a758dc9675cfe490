#pragma once

#include <QString>
#include <deque>

#include "sim/workflow/study/figures.h"

namespace blindplug {

/// Throws Error if a report there would replace a page that is not one.
void checkReportFolder(const std::filesystem::path& folder);

/// Writes `report.html`, which needs no other file; `figures/`, with each as PDF and PNG; and `statistics/`,
/// as CSV. It works in small steps, since it needs the thread of a QApplication. Failures throw Error.
class ReportWriter {
 public:
  /// The results must outlive it.
  ReportWriter(const StudyResults& results, std::filesystem::path folder);
  ReportWriter(const ReportWriter&) = delete;
  ReportWriter& operator=(const ReportWriter&) = delete;
  ~ReportWriter() = default;

  /// False once the report is written.
  bool step();

 private:
  void addExperiment(const ExperimentResults& results);
  void addFigure(const Figure& figure);

  std::filesystem::path folder_;
  std::deque<std::function<void()>> steps_;
  QString body_;
};

/// For a command, which has no display.
void writeReport(const StudyResults& results, const std::filesystem::path& folder);

}  // namespace blindplug
