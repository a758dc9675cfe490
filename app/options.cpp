#include "app/options.h"

#include <fmt/ranges.h>
#include <tbb/global_control.h>
#include <tbb/info.h>

#include <charconv>

#include "core/base/error.h"
#include "core/policies/built_in.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/train.h"

namespace blindplug {
namespace {

/// Rewrites the text in the plain form that CLI11 reads as meant:
/// it would take 010 as octal and −1 as 2⁶⁴ − 1.
template <typename Number>
CLI::Validator between(Number low, Number high, const char* kind) {
  return {
      [=](std::string& text) -> std::string {
        std::string plain = text;
        std::ranges::replace(plain, ',', '.');
        Number value{};
        const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
        if (error != std::errc() || end != plain.data() + plain.size() || !(value >= low && value <= high)) {
          return fmt::format("{} is not a {} from {} to {}", text, kind, low, high);
        }
        text = fmt::format("{}", value);
        return {};
      },
      ""};
}

}  // namespace

Answer::Answer(const Json& json, std::string text) : json(jsonText(json)), text(std::move(text)) {}

void answerWith(CLI::App& command, std::function<Answer()> run) {
  const CLI::Option* json = command.add_flag("--json")->description("Print one JSON object");
  command.callback([json, run = std::move(run)] {
    const Answer answer = run();
    fmt::print("{}", *json ? answer.json : answer.text);
  });
}

void answerInParallelWith(CLI::App& command, std::function<Answer()> run) {
  constexpr int kMostThreads = 1024;
  const auto threads = std::make_shared<int>(tbb::info::default_concurrency());
  command.add_option("--threads", *threads, "The most cores to use; it never changes the result")
      ->transform(wholeNumber(1, kMostThreads));
  answerWith(command, [threads, run = std::move(run)] {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, *threads);
    return run();
  });
}

void answerWith(CLI::App& command, Seed& seed, std::function<Answer()> run) {
  command.add_option("--seed", seed, "The same seed gives the same result")
      ->transform(wholeNumber(0, std::numeric_limits<Seed>::max()));
  answerInParallelWith(command, std::move(run));
}

void addWorkspaceOption(CLI::App& command, std::string& folder) {
  command.add_option("-w,--workspace", folder, "The workspace's folder")->type_name("DIR")->required();
}

void addSceneOption(CLI::App& command, std::string& scene) {
  scene = kDefaultScene;
  command.add_option("--scene", scene,
                     fmt::format("A scene file, or one of: {}", fmt::join(bundledSceneNames(), ", ")));
}

void addSelectionOptions(CLI::App& command, Selection& selection) {
  const auto choose_scene = [&selection](const std::string& scene) {
    std::error_code ignored;
    const bool loadable = std::filesystem::is_regular_file(scene, ignored) || isBundledScene(scene);
    selection.scene = loadable ? loadScene(scene).name : scene;
  };
  command.add_option_function<std::string>("--scene", choose_scene,
                                           "Use only the demonstrations on this scene");
  command
      .add_option("--teacher", selection.teachers, "Use only this teacher's demonstrations; may be repeated")
      ->default_str("");
  command.add_flag("--open-eyes", selection.open_eyes, "Also use demonstrations made with open eyes");
}

void addColumnsOption(CLI::App& command, std::function<void(ColumnChoices)> take) {
  const auto parse = [take = std::move(take)](const std::string& text) {
    try {
      take(parseColumnChoices(text));
    } catch (const Error& error) {
      const std::string sentence = error.what();
      throw CLI::ValidationError("--columns", sentence.substr(0, sentence.size() - 1));
    }
  };
  command
      .add_option_function<std::string>(
          "--columns", parse,
          "A plain table's columns, by name or by number from 1, and its units, such as "
          "t=1,x=2,y=3,z=4,qw=5,qx=6,qy=7,qz=8,length=mm; once for each table")
      ->type_name("MAP")
      ->trigger_on_parse();
}

CLI::Validator wholeNumber(std::uint64_t low, std::uint64_t high) {
  return between(low, high, "whole number");
}

CLI::Validator number(double low, double high) {
  return between(low, high, "number");
}

std::string policyHelp(std::string_view purpose) {
  std::string help = fmt::format("{}. A trained policy's name, or one that is built in:", purpose);
  for (const BuiltInPolicy& policy : builtInPolicies())
    help += fmt::format("\n  {:8} {}", policy.name(), policy.description);
  return help;
}

}  // namespace blindplug
