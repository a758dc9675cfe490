#include "sim/workflow/exchange/export.h"

#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>

#include "core/base/error.h"
#include "core/workspace/recording.h"
#include "sim/workflow/exchange/export_writer.h"

namespace blindplug {
namespace {

void requireOursOrAbsent(const std::filesystem::path& path, ExportFormat format) {
  checkReplaceable(path);
  if (std::error_code absent; !exists(path, absent) || is_empty(path, absent)) return;
  if (format == ExportFormat::Csv ? isCsvExport(path) : isHdf5Export(path)) return;
  throw Error("{}: exists and is no export of Blindplug's, so it is not replaced. Choose another name.",
              path.string());
}

std::vector<ReplayedStep> replayedSteps(const Workspace& workspace, const Demonstration& demonstration,
                                        const std::stop_token& stop) {
  std::vector<ReplayedStep> steps;
  for (Episode episode = replay(demonstration.trial, readFrames(workspace, demonstration)); episode.step();) {
    throwIfCancelled(stop);
    const Observation& observation = episode.tracker().observation();
    steps.push_back({episode.frame(), observation.reading, observation.features});
  }
  return steps;
}

}  // namespace

std::optional<ExportFormat> exportFormatOf(const std::filesystem::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  if (extension == ".csv") return ExportFormat::Csv;
  if (extension == ".hdf5" || extension == ".h5") return ExportFormat::Hdf5;
  return std::nullopt;
}

Exported exportDemonstrations(const Workspace& workspace, const Selection& selection,
                              const std::filesystem::path& path, ExportFormat format, const Job& job) {
  using Write = ExportWriter::Write;
  requireOursOrAbsent(path, format);
  const std::vector<Demonstration> chosen = chooseDemonstrations(workspace, selection, job);
  Draft draft(path);
  const std::unique_ptr<ExportWriter> writer =
      format == ExportFormat::Csv ? makeCsvWriter(draft) : makeHdf5Writer(draft);

  std::size_t begun = 0;
  const auto take = [&](tbb::flow_control& flow) {
    if (begun == chosen.size()) flow.stop();
    return begun++;
  };
  const auto prepare = [&](std::size_t i) -> Write {
    try {
      return writer->prepare(chosen[i], replayedSteps(workspace, chosen[i], job.stop));
    } catch (const Error& error) {
      return [&job, problem = std::string(error.what())](Exported& /*totals*/) { job.warn(problem); };
    }
  };
  Exported totals;
  double done = 0;
  const auto write = [&](const Write& prepared) {
    prepared(totals);
    job.report("Exporting", ++done / static_cast<double>(chosen.size()));
  };
  // Only so many demonstrations are in memory at once.
  const std::size_t in_hand =
      2 * tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  tbb::parallel_pipeline(in_hand,
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<std::size_t, Write>(tbb::filter_mode::parallel, prepare) &
                             tbb::make_filter<Write, void>(tbb::filter_mode::serial_in_order, write));
  if (totals.samples == 0)
    throw Error(
        "There is nothing to export: each of the {} chosen demonstrations is broken or has no samples.",
        chosen.size());
  writer->finish(totals);
  draft.commit();
  return totals;
}

}  // namespace blindplug
