#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "core/learning/two_teachers.h"

namespace blindplug {
namespace {

struct TwoTeachersOptions {
  std::optional<std::string> file;
  two_teachers::Settings settings;
};

Answer runTwoTeachers(const TwoTeachersOptions& options) {
  using namespace two_teachers;
  const auto demonstrations =
      options.file ? readDemonstrations(*options.file) : syntheticDemonstrations(options.settings.seed);
  const Result result = two_teachers::compare(demonstrations, options.settings);

  Json json{{"synthetic", !options.file}, {"effective_sample_fraction", result.effective_fraction}};
  std::string text =
      fmt::format("{} {}demonstrations, {} rollouts for each method\n\nmethod  median length  arrived\n",
                  demonstrations.size(), options.file ? "" : "synthetic ", result.gmm.rollouts.size());
  for (const auto& [name, method] : {std::pair("gmm", &result.gmm), std::pair("qem", &result.qem)}) {
    json[name] = {{"median_length", method->median_length}, {"arrived", method->arrived}};
    text += fmt::format("{:6}  {:13.2f}  {:5.1f} %\n", name, method->median_length, 100 * method->arrived);
  }
  return {json, text + fmt::format("A rollout that does not arrive counts as {}.\n", kMaxLength)};
}

}  // namespace

void addTwoTeachersCommand(CLI::App& app) {
  const auto options = std::make_shared<TwoTeachersOptions>();
  CLI::App& command = *app.add_subcommand("two-teachers", "Compare GMM and Q-EM on the paper's Figure 7");
  command.add_option("file", options->file,
                     "CSV with the columns episode, teacher, x, y; by default, synthetic paths");
  addChoice(command, "--weights", options->settings.weights.weighting, "How TD errors become Q-EM's weights");
  answerWith(command, options->settings.seed, [options] { return runTwoTeachers(*options); });
}

}  // namespace blindplug
