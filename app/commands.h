#pragma once

#include <CLI/CLI.hpp>

namespace blindplug {

// Each adds a subcommand, which runs when the command line has been parsed.
void addTeachCommand(CLI::App& app);
void addCalibrateCommand(CLI::App& app);
void addRecordCommand(CLI::App& app);
void addEmulateCommand(CLI::App& app);
void addTrainCommand(CLI::App& app);
void addEvaluateCommand(CLI::App& app);
void addInspectCommand(CLI::App& app);
void addImportCommand(CLI::App& app);
void addExportCommand(CLI::App& app);
void addReproduceCommand(CLI::App& app);
void addReportCommand(CLI::App& app);
void addTwoTeachersCommand(CLI::App& app);

}  // namespace blindplug
