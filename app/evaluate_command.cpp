#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/summary_table.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/compare.h"

namespace blindplug {
namespace {

struct EvaluateOptions {
  std::string workspace;
  std::string scene;
  std::string out;
  std::vector<std::string> policies;
  TrialSeries series;
};

Answer runEvaluate(EvaluateOptions options) {
  TrialSeries& series = options.series;
  series.scene = loadScene(options.scene);
  checkResultsPath(options.out);  // before the work, not after
  const Comparison comparison =
      compare(Workspace(options.workspace), options.policies, series, TerminalJob().job());
  replaceFile(options.out, toCsv(comparison));

  std::vector<NamedSummary> rows;
  rows.reserve(comparison.policies.size());
  for (const PolicyResults& policy : comparison.policies)
    rows.emplace_back(policy.name, summarize(policy.outcomes));
  const Json json{{"scene", series.scene.name},
                  {"start", nameOf(series.start)},
                  {"seed", series.seed},
                  {"out", options.out},
                  {"policies", summariesJson(rows, series.until)}};
  return {json, summaryTable("policy", rows, series.until)};
}

}  // namespace

void addEvaluateCommand(CLI::App& app) {
  const auto options = std::make_shared<EvaluateOptions>();
  TrialSeries& series = options->series;
  CLI::App& command = *app.add_subcommand("evaluate", "Run policies from the same starts and compare them");
  addWorkspaceOption(command, options->workspace);
  command.add_option("--policy", options->policies, "A trained policy's name, or greedy; may be repeated")
      ->default_str("")
      ->required();
  addSceneOption(command, options->scene);
  addChoice(command, "--start", series.start, "Where the plug starts");
  addChoice(command, "--until", series.until, "When an episode ends");
  command.add_option("--episodes", series.episodes, "For each policy")
      ->transform(wholeNumber(1, TrialSeries::kMostEpisodes));
  command.add_option("--out", options->out, "Gets a row for each episode")->type_name("FILE.csv")->required();
  answerWith(command, series.seed, [options] { return runEvaluate(*options); });
}

}  // namespace blindplug
