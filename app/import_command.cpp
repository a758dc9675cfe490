#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/json_outline.h"
#include "app/options.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/exchange/import.h"

namespace blindplug {
namespace {

struct ImportOptions {
  std::string workspace;
  std::vector<std::string> files;
  std::vector<ColumnChoices> columns;  ///< for each plain table in turn
  std::string scene;
  std::optional<std::string> calibration;
  BodyChoice body;
  Timing timing;
  ImportRequest request;
};

std::vector<SharedFile> loadFiles(const ImportOptions& options, const Job& job) {
  std::vector<SharedFile> files;
  std::size_t tables = 0;
  for (const std::string& path : options.files) {
    job.report("Reading the files", 0);
    files.push_back(loadRecordedFile(
        path, tables < options.columns.size() ? options.columns[tables] : ColumnChoices(), job.stop));
    tables += files.back()->format == FileFormat::Table ? 1 : 0;
  }
  if (tables < options.columns.size())
    throw CLI::ValidationError("--columns",
                               fmt::format("is given {}, for {}", counted(options.columns.size(), "time"),
                                           counted(tables, "plain table")));
  return files;
}

Json streamJson(const RecordedFile& file, const Flaws& flaws) {
  Json json{
      {"file", file.name}, {"kind", nameOf(file.format)}, {"rows", file.rows}, {"duration_s", file.duration}};
  if (file.format == FileFormat::Table) json["columns"] = file.columns.text();
  json.update(
      {{"gaps", flaws.gaps.size()}, {"gap_time_s", flaws.gapTime()}, {"bridged_holes", flaws.bridged_holes}});
  if (!file.notes.empty()) json["notes"] = file.notes;
  return json;
}

Json offsetJson(const FilePair& pair, const Offset& offset) {
  Json json{{"seconds", offset.seconds}, {"basis", nameOf(offset.basis)}, {"advice", pair.offsetAdvice()}};
  if (const auto& estimate = pair.estimate)
    json.update({{"estimate_s", estimate->offset}, {"estimate_sure", estimate->sure()}});
  return json;
}

Answer runImport(ImportOptions options) {
  if (options.timing.wanted.length() <= 0) throw CLI::ValidationError("--to", "must be later than --from");
  const Workspace workspace(options.workspace);
  ImportRequest& request = options.request;
  request.scene = loadScene(options.scene);
  request.calibration = options.calibration;
  const TerminalJob terminal;
  const FilePair pair = pairFiles(loadFiles(options, terminal.job()), options.body);
  const Alignment alignment = alignFiles(pair, options.timing);
  const auto [demonstration, warnings] =
      importDemonstration(workspace, pair, alignment, request, terminal.job());

  const Overlap& overlap = alignment.overlap;
  Json json{{"id", request.dry_run ? Json() : Json(demonstration.id)},
            {"poses", streamJson(*pair.pose_file, overlap.of_poses)},
            {"forces", streamJson(*pair.wrench_file, overlap.of_wrenches)},
            {"body", pair.body.empty() ? Json() : Json(pair.body)},
            {"up_axis", nameOf(pair.up)},
            {"offset", offsetJson(pair, alignment.offset)},
            {"from_s", overlap.span.from},
            {"to_s", overlap.span.to},
            {"samples", demonstration.outcome->samples() + demonstration.samples_after_outcome},
            {"calibrated", demonstration.calibrated()},
            {"excluded", demonstration.excluded},
            {"outcome", demonstration.calibrated() ? toJson(demonstration)["outcome"] : Json()},
            {"notes", alignment.notes},
            {"warnings", warnings}};
  const std::string headline = request.dry_run
                                   ? "This is a dry run: nothing was saved."
                                   : fmt::format("Added a demonstration to {}.", options.workspace);
  return {json, fmt::format("{}\n\n{}", headline, outlineOf(json))};
}

}  // namespace

void addImportCommand(CLI::App& app) {
  constexpr double kLongest = RecordedFile::kLongestDuration;
  const auto options = std::make_shared<ImportOptions>();
  CLI::App& command = *app.add_subcommand("import", "Make a demonstration of other tools' files");
  addWorkspaceOption(command, options->workspace);
  command.add_option("files", options->files, "One with poses and forces, or one with each")
      ->type_name("FILE")
      ->expected(1, 2)
      ->default_str("")
      ->required();
  command.add_option("--body", options->body.body,
                     "The holder's rigid body, by name or ID, if there are several");
  addChoiceOf<UpAxis>(command, "--up", options->body.up,
                      "The tracker's up axis, by default y for Motive and z for others");
  command
      .add_option("--offset", options->timing.offset,
                  "Seconds from the poses' first row to the forces'; by default from stamps, or estimated")
      ->transform(number(-kLongest, kLongest));
  command
      .add_option("--from", options->timing.wanted.from,
                  "Where to start, in seconds from the poses' first row")
      ->transform(number(0, kLongest));
  command.add_option("--to", options->timing.wanted.to, "Where to end, likewise")
      ->transform(number(0, kLongest))
      ->default_str("");
  addColumnsOption(command,
                   [options](ColumnChoices choices) { options->columns.push_back(std::move(choices)); });
  addSceneOption(command, options->scene);
  command.add_option("--teacher", options->request.teacher, "Who demonstrated");
  addChoice(command, "--sight", options->request.sight, "What they could see");
  command.add_option("--calibration", options->calibration, "By default the workspace's")->type_name("FILE");
  command.add_flag("--dry-run", options->request.dry_run, "Say what would be imported, and save nothing");
  answerWith(command, [options] { return runImport(*options); });
}

}  // namespace blindplug
