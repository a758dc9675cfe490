#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/options.h"
#include "app/terminal.h"
#include "sim/workflow/exchange/export.h"

namespace blindplug {
namespace {

struct ExportOptions {
  std::string workspace;
  std::string out;
  Selection selection;
};

Answer runExport(const ExportOptions& options) {
  const std::optional<ExportFormat> format = exportFormatOf(options.out);
  if (!format) throw CLI::ValidationError("--out", options.out + " does not end in .csv, .hdf5 or .h5");
  const auto [demonstrations, trajectories, samples] = exportDemonstrations(
      Workspace(options.workspace), options.selection, options.out, *format, TerminalJob().job());
  std::string text = fmt::format("Wrote {} ({}) to {}.\n", counted(demonstrations, "demonstration"),
                                 counted(samples, "sample"), options.out);
  if (trajectories > demonstrations)
    text += fmt::format("Gaps cut them into {} trajectories.\n", trajectories);
  return {{{"file", options.out},
           {"demonstrations", demonstrations},
           {"trajectories", trajectories},
           {"samples", samples}},
          text};
}

}  // namespace

void addExportCommand(CLI::App& app) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App& command =
      *app.add_subcommand("export", "Write the demonstrations and their beliefs as CSV or HDF5");
  addWorkspaceOption(command, options->workspace);
  command.add_option("--out", options->out, "FILE.csv, or FILE.hdf5 in robomimic's layout")
      ->type_name("FILE")
      ->required();
  addSelectionOptions(command, options->selection);
  answerInParallelWith(command, [options] { return runExport(*options); });
}

}  // namespace blindplug
