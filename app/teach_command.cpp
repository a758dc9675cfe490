#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/summary_table.h"
#include "app/terminal.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/teach.h"

namespace blindplug {
namespace {

struct TeachOptions {
  std::string workspace;
  std::string scene;
  std::optional<std::string> policy;
  TeachRequest request;
};

Answer runTeach(TeachOptions options) {
  options.request.scene = loadScene(options.scene);
  const Workspace workspace(options.workspace);
  if (options.policy) options.request.policy = loadContender(workspace, *options.policy);
  std::map<std::string, std::vector<Outcome>> by_teacher;
  std::vector<Outcome> all;
  for (const Demonstration& demonstration : teach(workspace, options.request, TerminalJob().job())) {
    by_teacher[demonstration.teacher].push_back(*demonstration.outcome);
    all.push_back(*demonstration.outcome);
  }
  std::vector<NamedSummary> rows;
  rows.reserve(by_teacher.size() + 1);
  for (const auto& [teacher, outcomes] : by_teacher) rows.emplace_back(teacher, summarize(outcomes));
  const Json json{{"source", nameOf(Source::Synthetic)},
                  {"scene", options.request.scene.name},
                  {"all", summaryJson(summarize(all), Until::Connected)},
                  {"teachers", summariesJson(rows, Until::Connected)}};
  if (!options.policy) rows.emplace_back("all", summarize(all));
  return {json, fmt::format("Added {} on {} to {}.\n\n{}", counted(all.size(), "synthetic demonstration"),
                            options.request.scene.name, options.workspace,
                            summaryTable("teacher", rows, Until::Connected))};
}

}  // namespace

void addTeachCommand(CLI::App& app) {
  const auto options = std::make_shared<TeachOptions>();
  CLI::App& command =
      *app.add_subcommand("teach", "Add demonstrations by synthetic teachers, or by a policy");
  addWorkspaceOption(command, options->workspace);
  addSceneOption(command, options->scene);
  command.add_option("--teachers", options->request.teachers, "How many of the ten")
      ->transform(wholeNumber(1, TeachRequest::kTeachers));
  command.add_option("--policy", options->policy, policyHelp("Demonstrates in place of the ten"))
      ->excludes("--teachers");
  command.add_option("--episodes", options->request.episodes, "For each teacher")
      ->transform(wholeNumber(1, TeachRequest::kMostEpisodes));
  answerWith(command, options->request.seed, [options] { return runTeach(*options); });
}

}  // namespace blindplug
