#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/terminal.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/train.h"

namespace blindplug {
namespace {

struct TrainOptions {
  std::string workspace;
  std::optional<std::string> name;
  TrainRequest request;
};

std::string curveText(const LearningCurve& curve) {
  std::string text = fmt::format("\nOn {} of {}:\nround    found  connected  median to find  mean to find\n",
                                 counted(curve.starts, "validation start"), curve.scene);
  for (int round = 1; const RoundScore& score : curve.rounds) {
    text += fmt::format("{:5}  {:5.1f} %  {:7.1f} %  {:12.2f} m  {:10.2f} m{}\n", round, 100 * score.found,
                        100 * score.connected, score.median_to_find, score.mean_to_find,
                        round == curve.best() ? "  kept" : "");
    ++round;
  }
  return text;
}

Answer runTrain(TrainOptions options) {
  TrainRequest& request = options.request;
  const Method method = request.settings.method;
  request.name = options.name.value_or(std::string(nameOf(method)));
  const auto [policy, curves] = train(Workspace(options.workspace), request, TerminalJob().job());

  Json json{{"name", policy.name},
            {"method", nameOf(method)},
            {"demonstrations", policy.demonstrations.size()},
            {"samples", curves.samples},
            {"components", curves.components},
            {"effective_sample_fraction", curves.effective_sample_fraction}};
  std::string text =
      fmt::format("Trained \"{}\" on {} ({}): {} of {}{}.\n", policy.name,
                  method == Method::Qgreedy ? "noisy searches by Greedy"
                                            : counted(policy.demonstrations.size(), "demonstration"),
                  counted(curves.samples, "sample"), counted(policy.settings.fits, "fit"),
                  counted(curves.components, "component"), curves.bic.empty() ? "" : ", chosen by BIC");
  if (method != Method::Gmm)
    text += fmt::format("Effective sample size: {:.1f} %.\n", 100 * curves.effective_sample_fraction);
  if (policy.learning_curve) {
    json["learning_curve"] = toJson(*policy.learning_curve);
    text += curveText(*policy.learning_curve);
  }
  return {json, text};
}

}  // namespace

void addTrainCommand(CLI::App& app) {
  const auto options = std::make_shared<TrainOptions>();
  TrainingSettings& settings = options->request.settings;
  CLI::App& command = *app.add_subcommand("train", "Learn a policy from the demonstrations");
  addWorkspaceOption(command, options->workspace);
  addChoice(command, "--method", settings.method, "How to learn")->default_str("")->required();
  command.add_option("--name", options->name, "The policy's name; by default its method's");
  addSelectionOptions(command, options->request.selection);
  command
      .add_option("--rounds", settings.rounds,
                  "Of policy iteration; after the first, the policy practises in simulation")
      ->transform(wholeNumber(1, TrainingSettings::kMostRounds));
  command.add_option("--rollouts", settings.rollouts, "Practice searches in each round after the first")
      ->transform(wholeNumber(TrainingSettings::kFewestRollouts, TrainingSettings::kMostRollouts));
  command
      .add_option("--components", settings.components,
                  "The number of Gaussians in each fit; by default BIC chooses")
      ->transform(wholeNumber(1, TrainingSettings::kMostComponents));
  command.add_option("--fits", settings.fits, "How many fits, from different seeds, to pool")
      ->transform(wholeNumber(1, TrainingSettings::kMostFits));
  addChoice(command, "--weights", settings.weighting, "How advantages become Q-EM's weights");
  command.add_option("--discount", settings.discount, "Gamma, for each step of about 5 mm")
      ->transform(number(0.5, 0.9999));
  command
      .add_option("--lambda", settings.lambda, "Of the advantage's lambda-return; 0 is the paper's TD error")
      ->transform(number(0, 1));
  command.add_option("--kernel-width", settings.kernel_width, "Of the value regression, in metres")
      ->transform(number(0.001, 0.5));
  command.add_flag_callback(
      "--no-insertion", [options] { options->request.settings.insertion = false; },
      "Never turn the plug while the pins enter");
  answerWith(command, settings.seed, [options, &command] {
    const TrainingSettings& chosen = options->request.settings;
    if (chosen.rounds > 1 && chosen.method == Method::Gmm)
      throw CLI::ValidationError("--rounds", "gmm only copies the demonstrations; use --method qem");
    if (chosen.rounds == 1 && command.count("--rollouts") > 0)
      throw CLI::ValidationError("--rollouts", "a single round has none; add --rounds 2 or more");
    if (chosen.method == Method::Qgreedy) {
      if (command.count("--teacher") > 0)
        throw CLI::ValidationError("--teacher", "qgreedy learns from no teacher");
      if (command.count("--scene") > 0)
        options->request.greedy_scene = loadScene(command["--scene"]->as<std::string>());
    }
    return runTrain(*options);
  });
}

}  // namespace blindplug
