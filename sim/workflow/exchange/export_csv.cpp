#include <fmt/compile.h>

#include <fstream>

#include "core/base/table.h"
#include "sim/workflow/exchange/export_writer.h"

namespace blindplug {
namespace {

constexpr std::string_view kExportHeader =
    "demonstration,teacher,source,scene,connected,t,dx,dy,dz,qx,qy,qz,qw,fx,fy,fz,tx,ty,tz,"
    "touching,blocked_ahead,blocked_behind,blocked_left,blocked_right,blocked_bottom,blocked_top,"
    "most_likely_x,most_likely_y,most_likely_z,entropy,true_x,true_y,true_z,true_on_socket\n";

/// Appends a cell for each value: empty unless it was `measured`.
template <typename Values>
void appendCells(std::string& text, bool measured, const Values& values) {
  for (const double value : values) {
    text += ',';
    if (measured) fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}"), value);
  }
}

void appendStep(std::string& text, const ReplayedStep& step, bool tracked_before) {
  const auto& [sample, truth] = step.frame;
  const bool tracked = sample.gap != Gap::Pose;
  const bool felt = sample.gap == Gap::None;
  appendCells(text, tracked && tracked_before, sample.displacement);
  appendCells(text, tracked, sample.orientation.coeffs());
  appendCells(text, felt, sample.wrench.force);
  appendCells(text, felt, sample.wrench.torque);
  appendCells(text, felt, contactFlags(step.reading));
  appendCells(text, true, step.features.vector());
  appendCells(text, tracked, truth.position);
  appendCells(text, tracked, std::array{truth.touching_socket});
  text += '\n';
}

class CsvWriter : public ExportWriter {
 public:
  explicit CsvWriter(Draft& draft) : draft_(draft) { draft.append(kExportHeader); }

  Write prepare(const Demonstration& demonstration, std::vector<ReplayedStep> steps) override {
    const std::string labels =
        fmt::format("{},{},{},{},{:d}", csvText(demonstration.id), csvText(demonstration.teacher),
                    nameOf(demonstration.source), csvText(demonstration.trial.scene.name),
                    demonstration.outcome->connected);
    std::string text;
    for (std::size_t i = demonstration.firstKept(); i < steps.size(); ++i) {
      appendCells(text.append(labels), true, std::array{static_cast<double>(i + 1) / kSampleRate});
      appendStep(text, steps[i], i == 0 || steps[i - 1].frame.sample.gap != Gap::Pose);
    }
    const std::size_t samples = steps.size() - std::min<std::size_t>(steps.size(), demonstration.firstKept());
    return [this, text = std::move(text), samples](Exported& totals) {
      draft_.append(text);
      ++totals.demonstrations;
      ++totals.trajectories;
      totals.samples += samples;
    };
  }

 private:
  Draft& draft_;
};

}  // namespace

std::unique_ptr<ExportWriter> makeCsvWriter(Draft& draft) {
  return std::make_unique<CsvWriter>(draft);
}

bool isCsvExport(const std::filesystem::path& path) {
  std::string start(kExportHeader.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kExportHeader;
}

}  // namespace blindplug
