#include <iostream>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/live_holder.h"
#include "app/options.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/devices/calibration/calibrator.h"
#include "core/scene/scene_json.h"
#include "core/workspace/workspace.h"

namespace blindplug {
namespace {

struct CalibrateOptions {
  std::string workspace;
  std::string scene;
  bool zero = false;
  bool socket = false;
  double countdown = 3;  ///< [s]
  HolderOptions holder;
};

/// Asks for the step until it is done well. The end of the input gives up.
void guide(Calibrator& calibrator, CalibrationStep step, const LiveHolder& holder, double countdown) {
  fmt::print(stderr, "\n{}\n{}\n", textOf(step).title, textOf(step).instruction);
  while (true) {
    fmt::print(stderr, "Press Enter to begin, or Ctrl+D to give up.\n");
    if (std::string line; !std::getline(std::cin, line))
      throw Error("The calibration was given up. Nothing is saved.");
    TerminalJob terminal;
    terminal.showLine("Get ready.");
    const ReadingSource readings = holder.listen();
    for (int i = 0; i < countdown * kSampleRate; ++i) readings();
    try {
      calibrator.perform(step, readings,
                         [&](const Coverage& seen) { terminal.job().report(seen.hint, seen.fraction); });
      break;
    } catch (const Error& refusal) {
      terminal.showLine("");
      fmt::print(stderr, "Refused: {}\n", refusal.what());
    }
  }
  for (const auto& [name, value, limit] : calibrator.findings(step))
    fmt::print(stderr, "  {:<42}{:>11}  {}\n", name, value, limit);
}

Answer runCalibrate(const CalibrateOptions& options) {
  const Workspace workspace(options.workspace);
  const Scene scene = loadScene(options.scene);
  const LiveHolder holder(options.holder);
  const bool emulated = holder.rig().instruments().emulated;
  Calibrator calibrator(scene);
  if (options.zero || options.socket) {
    const std::optional<Calibration> finished = workspace.calibration();
    if (!finished || finished->emulated != emulated)
      throw Error("{}: has no calibration of this holder to amend. Calibrate it in full first.",
                  options.workspace);
    calibrator = Calibrator(scene, *finished);
  }
  if (options.zero) guide(calibrator, CalibrationStep::Zero, holder, options.countdown);
  if (options.socket) guide(calibrator, CalibrationStep::Socket, holder, options.countdown);
  while (const auto step = calibrator.nextStep()) guide(calibrator, *step, holder, options.countdown);

  Calibration calibration = calibrator.calibration();
  calibration.emulated = emulated;
  workspace.save(calibration);
  return {toJson(calibration), fmt::format("Saved the calibration in {}.\n", options.workspace)};
}

}  // namespace

void addCalibrateCommand(CLI::App& app) {
  const auto options = std::make_shared<CalibrateOptions>();
  CLI::App& command = *app.add_subcommand("calibrate", "Calibrate the real holder, step by step");
  addWorkspaceOption(command, options->workspace);
  addSceneOption(command, options->scene);
  command.add_flag("--zero", options->zero, "Only take the force sensor's bias again");
  command.add_flag("--socket", options->socket, "Only locate this scene's socket, after changing it");
  command.add_option("--countdown", options->countdown, "Seconds from Enter to each step's beginning")
      ->transform(number(0, 60));
  addHolderOptions(command, options->holder);
  answerWith(command, [options] { return runCalibrate(*options); });
}

}  // namespace blindplug
