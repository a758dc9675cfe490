#pragma once

#include "core/base/files.h"
#include "sim/workflow/exchange/export.h"

namespace blindplug {

/// A sample, and what the searcher knew once it had it.
struct ReplayedStep {
  Frame frame;
  ContactReading reading;
  Features features;
};

/// Touching, then blocked ahead, behind, left, right, bottom and top: each 0 or 1.
inline Eigen::Vector<double, 7> contactFlags(const ContactReading& reading) {
  Eigen::Vector<double, 7> flags;
  flags[0] = reading.touching ? 1 : 0;
  for (int side = 0; side < 6; ++side) flags[1 + side] = (reading.blocked >> side) & 1U;
  return flags;
}

/// Writes demonstrations into a draft, one after another. Failures throw Error.
class ExportWriter {
 public:
  /// Puts one demonstration into the file, and counts it.
  using Write = std::function<void(Exported&)>;

  virtual ~ExportWriter() = default;

  /// Does what can be done on any thread, for several demonstrations at once. `steps` begin with
  /// the first that was recorded, also if a trim leaves it out.
  virtual Write prepare(const Demonstration& demonstration, std::vector<ReplayedStep> steps) = 0;
  virtual void finish(const Exported& /*totals*/) {}
};

std::unique_ptr<ExportWriter> makeCsvWriter(Draft& draft);
std::unique_ptr<ExportWriter> makeHdf5Writer(Draft& draft);

bool isCsvExport(const std::filesystem::path& path);
bool isHdf5Export(const std::filesystem::path& path);

}  // namespace blindplug
