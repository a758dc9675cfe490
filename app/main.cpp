#include <fmt/core.h>

#include "app/commands.h"
#include "core/devices/files/open_question.h"
#include "ui/run_window.h"

namespace {

constexpr int kBadData = 1;
constexpr int kBadUsage = 2;

int run(int argc, char** argv) {
  CLI::App app(
      "Teaches a robot to find a wall socket and plug in by touch alone.\nWithout a command, it opens the "
      "window.",
      "blindplug");
  app.option_defaults()->always_capture_default();
  app.set_version_flag("--version", "Blindplug " BLINDPLUG_VERSION);
  app.require_subcommand(0, 1);
  std::optional<std::string> workspace;
  CLI::Option* window_option =
      app.add_option("-w,--workspace", workspace, "The workspace to open in the window")->type_name("DIR");
  blindplug::addTeachCommand(app);
  blindplug::addCalibrateCommand(app);
  blindplug::addRecordCommand(app);
  blindplug::addEmulateCommand(app);
  blindplug::addTrainCommand(app);
  blindplug::addEvaluateCommand(app);
  blindplug::addInspectCommand(app);
  blindplug::addImportCommand(app);
  blindplug::addExportCommand(app);
  blindplug::addReproduceCommand(app);
  blindplug::addReportCommand(app);
  blindplug::addTwoTeachersCommand(app);
  for (CLI::App* command : app.get_subcommands({})) command->excludes(window_option);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    const bool misplaced = !chosen.empty() && window_option->count() > 0;
    fmt::print(stderr, "{}. See blindplug {}--help.\n", misplaced ? "Put -w after the command" : error.what(),
               chosen.empty() ? "" : chosen.front()->get_name() + " ");
    return kBadUsage;
  }
  if (app.get_subcommands().empty()) return blindplug::runWindow(workspace);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const blindplug::OpenQuestion& question) {
    std::fprintf(stderr, "%s Use --%s.\n", question.what(), std::string(nameOf(question.topic())).c_str());
    return kBadData;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return kBadData;
  }
}
