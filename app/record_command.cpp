#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/live_holder.h"
#include "app/options.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/capture.h"

namespace blindplug {
namespace {

struct RecordOptions {
  std::string workspace;
  std::string scene;
  std::string teacher = kNamelessTeacher;
  std::optional<Group> group;
  Sight sight = Sight::Blindfold;
  std::optional<std::string> calibration;
  std::optional<double> seconds;
  std::optional<int> trials;
  HolderOptions holder;
};

std::string_view endingOf(const Outcome& outcome) {
  if (outcome.connected) return "connected";
  return outcome.decided() ? "failed" : "stopped";
}

/// Records one demonstration, and tells of it on standard error at once.
Json recordOne(const Workspace& workspace, const CaptureRequest& request, const ReadingSource& readings,
               std::optional<double> seconds) {
  TerminalJob terminal;
  Capture capture(workspace, request, readings);
  const Outcome& outcome = capture.episode().outcome();
  int samples = 0;
  while ((seconds ? samples < std::lround(*seconds * kSampleRate) : !outcome.decided()) && capture.step()) {
    if (++samples % (kSampleRate / 5) != 0) continue;
    const std::vector<std::string> warnings = capture.warnings();
    terminal.showLine(fmt::format("Recording {:.0f} s, {:.2f} m. {:.55}", samples * kSamplePeriod,
                                  outcome.search_path + outcome.connection_path,
                                  warnings.empty() ? "Ctrl+C stops." : warnings.front()));
  }
  const Demonstration saved = capture.finish();
  terminal.showLine("");
  fmt::print(stderr, "{}: {} after {:.1f} s and {:.2f} m{}.\n", saved.id, endingOf(outcome), outcome.duration,
             outcome.search_path + outcome.connection_path, saved.excluded ? "; excluded from training" : "");
  for (const std::string& warning : capture.warnings()) fmt::print(stderr, "  {}\n", warning);
  return {{"id", saved.id},
          {"samples", samples},
          {"found", outcome.found},
          {"connected", outcome.connected},
          {"excluded", saved.excluded},
          {"warnings", capture.warnings()}};
}

Json countsOf(const LinkHealth& link) {
  return {
      {"device", link.device}, {"received", link.received}, {"lost", link.lost}, {"rejected", link.rejected}};
}

Answer runRecord(const RecordOptions& options) {
  const Workspace workspace(options.workspace);
  const Scene scene = loadScene(options.scene);
  const std::optional<Calibration> calibration =
      options.calibration ? loadCalibration(*options.calibration) : workspace.calibration();
  if (options.trials && !calibration)
    throw Error(
        "--trials needs a calibration, to see each trial begin and end. Run `blindplug calibrate` first.");

  const LiveHolder holder(options.holder);
  const ReadingSource readings = holder.listen();
  CaptureRequest request{
      scene, options.teacher, Source::Holder, options.sight, holder.rig().instruments(), options.group};
  request.instruments.calibration = calibration;
  if (request.instruments.emulated && calibration && !calibration->emulated && !options.calibration)
    throw Error("{}: its calibration is a real holder's, but this is the emulator. Use another workspace.",
                options.workspace);

  Json recorded = Json::array();
  for (int trial = 1; trial <= options.trials.value_or(1); ++trial) {
    if (options.trials) {
      fmt::print(stderr, "Trial {} of {} begins when the plug has rested in the start box for a second.\n",
                 trial, *options.trials);
      if (!awaitStart(request, readings)) break;
    }
    recorded.push_back(recordOne(workspace, request, readings, options.seconds));
  }
  const RigHealth health = holder.rig().health();
  return {Json{{"demonstrations", recorded},
               {"emulated", request.instruments.emulated},
               {"natnet", countsOf(health.motive)},
               {"netft", countsOf(health.sensor)}},
          fmt::format(
              "Recorded {} from the {} in {}.\nMotive: {} frames, {} lost. Net F/T: {} records, {} lost.\n",
              counted(recorded.size(), "demonstration"), request.instruments.emulated ? "emulator" : "holder",
              options.workspace, health.motive.received, health.motive.lost, health.sensor.received,
              health.sensor.lost)};
}

}  // namespace

void addRecordCommand(CLI::App& app) {
  const auto options = std::make_shared<RecordOptions>();
  CLI::App& command = *app.add_subcommand("record", "Record demonstrations with the real holder");
  addWorkspaceOption(command, options->workspace);
  addSceneOption(command, options->scene);
  command.add_option("--teacher", options->teacher, "Who demonstrates, such as a participant's code")
      ->type_name("ID");
  addChoiceOf<Group>(command, "--group", options->group, "The participant's, in the paper's protocol");
  addChoice(command, "--sight", options->sight, "What the teacher sees");
  command.add_option("--calibration", options->calibration, "If not the workspace's")->type_name("FILE");
  CLI::Option* seconds =
      command
          .add_option("--seconds", options->seconds, "Record this long, rather than until the plug connects")
          ->transform(number(kSamplePeriod, 7200));
  command
      .add_option("--trials", options->trials,
                  "Record this many, each from when the plug rests in the start box")
      ->transform(wholeNumber(1, 1000))
      ->excludes(seconds);
  addHolderOptions(command, options->holder);
  answerWith(command, [options] { return runRecord(*options); });
}

}  // namespace blindplug
