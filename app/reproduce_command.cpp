#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/study_answer.h"
#include "app/terminal.h"
#include "sim/workflow/study/run_study.h"
#include "ui/report/report_writer.h"

namespace blindplug {
namespace {

struct ReproduceOptions {
  std::string out;
  std::string study = kPaperStudy;
  std::optional<std::string> workspace;
  Seed seed = 1;
};

}  // namespace

void addReproduceCommand(CLI::App& app) {
  const auto options = std::make_shared<ReproduceOptions>();
  CLI::App& command =
      *app.add_subcommand("reproduce", "Run the paper's study, or your own, and write its report");
  command.add_option("--out", options->out, "Gets the report, figures and results; run again to resume")
      ->type_name("DIR")
      ->required();
  command
      .add_option("--study", options->study,
                  fmt::format("A study file, {} or {}", kPaperStudy, kAllPoliciesStudy))
      ->type_name("FILE");
  command
      .add_option("-w,--workspace", options->workspace,
                  "Learn from its demonstrations, not from synthetic ones")
      ->type_name("DIR");
  answerWith(command, options->seed, [options, &command] {
    Study study = loadStudy(options->study);
    if (command.count("--seed") > 0) study.seed = options->seed;
    checkReportFolder(options->out);
    const auto own = options->workspace ? std::optional(Workspace(*options->workspace)) : std::nullopt;
    const StudyResults results = runStudy(study, own, options->out, TerminalJob().job());
    writeReport(results, options->out);
    return studyAnswer(results, options->out);
  });
}

}  // namespace blindplug
