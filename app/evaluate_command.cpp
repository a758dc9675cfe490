#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/summary_table.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/scene/scene_json.h"
#include "core/study/analysis.h"
#include "sim/workflow/compare.h"

namespace blindplug {
namespace {

struct EvaluateOptions {
  std::string workspace;
  std::string scene;
  std::string out;
  std::vector<std::string> policies;
  double program_timeout = UserProgram::kUsualTimeout;
  TrialSeries series;
};

Shard parseShard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const Shard shard{plainNumber<int>(text.substr(0, slash)).value_or(0),
                    plainNumber<int>(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
  if (shard.number < 1 || shard.number > shard.count || shard.count > TrialSeries::kMostEpisodes)
    throw CLI::ValidationError("--shard", std::string(text) + " is not K/N with K from 1 to N, such as 2/8");
  return shard;
}

std::vector<PolicyChoice> typedChoices(const EvaluateOptions& options) {
  std::vector<PolicyChoice> choices;
  for (const std::string& text : options.policies) {
    if (text.starts_with(UserProgram::kPrefix)) {
      choices.emplace_back(
          UserProgram::typedByUser(text.substr(UserProgram::kPrefix.size()), options.program_timeout));
    } else {
      choices.emplace_back(text);
    }
  }
  return choices;
}

Answer runEvaluate(EvaluateOptions options) {
  TrialSeries& series = options.series;
  series.scene = loadScene(options.scene);
  checkResultsPath(options.out);  // before the work, not after
  const Comparison comparison =
      compare(loadTeams(Workspace(options.workspace), typedChoices(options)), series, TerminalJob().job());
  const ResultRows& results = comparison.rows;
  for (const std::string& failure : comparison.failures) fmt::print(stderr, "{}\n", failure);
  replaceFile(options.out, toCsv(results));

  std::vector<NamedSummary> rows;
  for (const RowGroup& group : groupRows(results)) {
    std::vector<Outcome> outcomes;
    outcomes.reserve(group.rows.size());
    for (const std::size_t row : group.rows) outcomes.push_back(results[row].outcome);
    rows.emplace_back(group.policy, summarize(outcomes));
  }
  Json json{{"scene", series.scene.name},
            {"start", nameOf(series.start)},
            {"seed", series.seed},
            {"out", options.out},
            {"policies", summariesJson(rows, series.until)},
            {"failures", comparison.failures}};
  std::string text = summaryTable("policy", rows, series.until);
  for (const GroupSummary& line : straightLinesOf(results)) {
    const double median = line.median->value;
    const double ninetieth = line.ninetieth->value;
    json["straight_line_m"] = {{"median", median}, {"mean", line.mean.value}, {"p90", ninetieth}};
    text += fmt::format("The limit is the {}: median {:.2f} m, mean {:.2f} m, 90th percentile {:.2f} m.\n",
                        kStraightLine, median, line.mean.value, ninetieth);
  }
  return {json, text};
}

}  // namespace

void addEvaluateCommand(CLI::App& app) {
  const auto options = std::make_shared<EvaluateOptions>();
  TrialSeries& series = options->series;
  CLI::App& command = *app.add_subcommand("evaluate", "Run policies from the same starts and compare them");
  addWorkspaceOption(command, options->workspace);
  command
      .add_option(
          "--policy", options->policies,
          policyHelp("May be repeated") + "\nOr exec:COMMAND, which runs your own program as a policy")
      ->default_str("")
      ->required();
  addSceneOption(command, options->scene);
  addChoice(command, "--start", series.start, "Where the plug starts");
  addChoice(command, "--until", series.until, "When an episode ends");
  command.add_option("--episodes", series.episodes, "For each policy")
      ->transform(wholeNumber(1, TrialSeries::kMostEpisodes));
  command.add_option("--seconds", series.seconds, "After which an episode has failed")
      ->transform(number(1, Outcome::kTimeLimit));
  command
      .add_option("--program-timeout", options->program_timeout,
                  "Seconds that an exec: program has for each answer")
      ->transform(number(0.1, 3600));
  command
      .add_option_function<std::string>(
          "--shard", [&series](const std::string& text) { series.shard = parseShard(text); },
          "Run only the K-th of N parts; report merges them")
      ->type_name("K/N");
  command.add_option("--out", options->out, "Gets a row for each episode")->type_name("FILE.csv")->required();
  answerWith(command, series.seed, [options] { return runEvaluate(*options); });
}

}  // namespace blindplug
