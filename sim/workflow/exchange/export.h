#pragma once

#include "sim/workflow/train.h"

namespace blindplug {

enum class ExportFormat {
  Csv,   ///< a row for each sample
  Hdf5,  ///< laid out as robomimic's data sets are
};

/// By the file's extension, in any letter case.
std::optional<ExportFormat> exportFormatOf(const std::filesystem::path& path);

struct Exported {
  std::size_t demonstrations = 0;
  std::size_t trajectories = 0;  ///< HDF5 cuts a demonstration at its gaps
  std::size_t samples = 0;
};

/// Replays the chosen demonstrations and writes their samples with the belief at each. A broken one is left
/// out with a warning. The file is replaced in one step, and only if it is an export itself.
Exported exportDemonstrations(const Workspace& workspace, const Selection& selection,
                              const std::filesystem::path& path, ExportFormat format, const Job& job);

}  // namespace blindplug
