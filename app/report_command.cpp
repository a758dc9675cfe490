#include <fmt/ranges.h>

#include "app/commands.h"
#include "app/study_answer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/report/report_writer.h"

namespace blindplug {
namespace {

struct ReportOptions {
  std::vector<std::string> files;
  std::filesystem::path out;
};

Answer runReport(const ReportOptions& options) {
  ResultRows rows;
  std::vector<std::string> names;
  for (const std::string& file : options.files) {
    std::ranges::move(readResults(file), std::back_inserter(rows));
    names.push_back(std::filesystem::path(file).filename());
  }
  if (rows.empty()) throw Error("{}: there are no episodes to report.", fmt::join(options.files, ", "));
  if (std::ranges::count(rows, rows.front().until, &ResultRow::until) != std::ssize(rows))
    throw Error("Some of these episodes ran until found, and others until connected. Report them apart.");
  StudyResults results = studyOfRows(mergeResults(rows));
  results.settings.emplace_back("Merged from", fmt::format("{}", fmt::join(names, ", ")));

  const std::filesystem::path merged = options.out / "results.csv";
  if (std::error_code absent; exists(options.out / ".study", absent))
    throw Error("{}: holds a study, whose report this would replace. Choose another folder.",
                options.out.string());
  if (std::error_code absent; exists(merged, absent) && !exists(options.out / "report.html", absent))
    throw Error("{}: exists and is no report's, so it is not replaced. Choose another folder.",
                merged.string());
  checkReportFolder(options.out);
  checkResultsPath(merged);
  replaceFile(merged, toCsv(results.experiments.front().rows));
  writeReport(results, options.out);
  return studyAnswer(results, options.out);
}

}  // namespace

void addReportCommand(CLI::App& app) {
  const auto options = std::make_shared<ReportOptions>();
  CLI::App& command =
      *app.add_subcommand("report", "Merge results, such as shards, into figures and statistics");
  command.add_option("files", options->files, "As evaluate writes them")
      ->type_name("FILE.csv")
      ->default_str("")
      ->required();
  command.add_option("--out", options->out, "Gets the report, figures and results.csv")
      ->type_name("DIR")
      ->default_str("")
      ->required();
  answerWith(command, [options] { return runReport(*options); });
}

}  // namespace blindplug
