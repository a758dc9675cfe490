// HDF5 in the layout of robomimic's data sets: robomimic.github.io/docs/datasets/overview.html

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "sim/workflow/exchange/export_writer.h"
#include "sim/workflow/exchange/hdf5_file.h"

namespace blindplug {
namespace {

constexpr auto kExportMark = "blindplug_export";
constexpr int kExportVersion = 1;
constexpr double kFullSpeed = 0.5;                  // an action of 1 [m/s]
constexpr double kFullTurnRate = std::numbers::pi;  // [rad/s]
constexpr std::size_t kValidEvery = 10;

/// Samples without a gap. Each but the first is the end of a transition.
using Stretch = std::span<const ReplayedStep>;

std::vector<Stretch> stretchesOf(const std::vector<ReplayedStep>& steps, std::size_t first) {
  std::vector<Stretch> stretches;
  for (std::size_t i = first; i <= steps.size(); ++i) {
    // The first sample after lost tracking has no displacement of its own.
    if (i < steps.size() && steps[i].frame.sample.gap == Gap::None &&
        (i == 0 || steps[i - 1].frame.sample.gap != Gap::Pose))
      continue;
    if (i >= first + 2) stretches.push_back(Stretch(steps).subspan(first, i - first));
    first = i + 1;
  }
  return stretches;
}

/// A column for each step, which is a row in HDF5's order.
template <typename Column>
Eigen::MatrixXd gatherColumns(Stretch steps, Column column) {
  Eigen::MatrixXd values(column(steps.front()).size(), steps.size());
  for (Eigen::Index i = 0; i < values.cols(); ++i) values.col(i) = column(steps[i]);
  return values;
}

std::map<std::string, Eigen::MatrixXd> observationsOf(Stretch steps) {
  using Step = const ReplayedStep&;
  return {
      {"displacement", gatherColumns(steps, [](Step step) { return step.frame.sample.displacement; })},
      {"orientation", gatherColumns(steps, [](Step step) { return step.frame.sample.orientation.coeffs(); })},
      {"force", gatherColumns(steps, [](Step step) { return step.frame.sample.wrench.force; })},
      {"torque", gatherColumns(steps, [](Step step) { return step.frame.sample.wrench.torque; })},
      {"contact", gatherColumns(steps, [](Step step) { return contactFlags(step.reading); })},
      {"most_likely", gatherColumns(steps, [](Step step) { return step.features.most_likely; })},
      {"entropy",
       gatherColumns(steps, [](Step step) { return Eigen::Vector<double, 1>(step.features.entropy); })}};
}

/// The measured twist of each transition, scaled to [−1, 1] as robomimic requires.
Eigen::MatrixXd actionsOf(Stretch steps) {
  Eigen::MatrixXd actions(6, steps.size() - 1);
  for (Eigen::Index i = 0; i < actions.cols(); ++i) {
    const Sample& after = steps[i + 1].frame.sample;
    const Eigen::AngleAxisd turn(after.orientation * steps[i].frame.sample.orientation.conjugate());
    actions.col(i) << atMost(after.displacement * kSampleRate / kFullSpeed, 1),
        atMost(turn.axis() * turn.angle() * kSampleRate / kFullTurnRate, 1);
  }
  return actions.cwiseMin(1).cwiseMax(-1);
}

void putTransitions(Hdf5File& file, const std::string& demo, Stretch steps, bool last, bool connected) {
  const Eigen::Index count = std::ssize(steps) - 1;
  for (const auto& [name, values] : observationsOf(steps)) {
    file.putRows(fmt::format("{}/obs/{}", demo, name), values.leftCols(count));
    file.putRows(fmt::format("{}/next_obs/{}", demo, name), values.rightCols(count));
  }
  file.putRows(demo + "/actions", actionsOf(steps));
  file.putRows(demo + "/states", gatherColumns(steps.first(count), [](const ReplayedStep& step) {
                 return step.frame.truth.position;
               }));
  const Eigen::VectorXd dones = Eigen::VectorXd::Unit(count, count - 1) * (last ? 1 : 0);
  file.putSeries(demo + "/dones", dones, Hdf5File::Element::Whole);
  file.putSeries(demo + "/rewards", dones * (connected ? 1 : 0), Hdf5File::Element::Real);
  file.setAttribute(demo, "num_samples", count);
}

std::string environmentArguments() {
  constexpr int kGymType = 2;
  return Json{{"env_name", "Blindplug"},
              {"type", kGymType},
              {"env_type", kGymType},
              {"env_kwargs",
               {{"control_freq", kSampleRate},
                {"full_speed_m_s", kFullSpeed},
                {"full_turn_rate_rad_s", kFullTurnRate}}}}
      .dump();
}

class Hdf5Writer : public ExportWriter {
 public:
  explicit Hdf5Writer(const Draft& draft) : file_(draft) {}

  Write prepare(const Demonstration& demonstration, std::vector<ReplayedStep> steps) override {
    return [this, &demonstration, steps = std::move(steps)](Exported& totals) {
      write(demonstration, steps, totals);
    };
  }

  void finish(const Exported& totals) override {
    file_.setAttribute("/", kExportMark, kExportVersion);
    file_.setAttribute("data", "total", static_cast<std::int64_t>(totals.samples));
    file_.setAttribute("data", "env_args", environmentArguments());
    for (const auto& [name, demos] : masks_) file_.putNames("mask/" + name, demos);
    file_.close();
  }

 private:
  void write(const Demonstration& demonstration, const std::vector<ReplayedStep>& steps, Exported& totals) {
    const bool connected = demonstration.outcome->connected;
    const std::vector<Stretch> stretches = stretchesOf(steps, demonstration.firstKept());
    totals.demonstrations += stretches.empty() ? 0 : 1;
    for (const Stretch stretch : stretches) {
      const std::string name = fmt::format("demo_{}", totals.trajectories++);
      const std::string demo = "data/" + name;
      putTransitions(file_, demo, stretch, stretch.data() == stretches.back().data(), connected);
      file_.setAttribute(demo, "demonstration", demonstration.id);
      file_.setAttribute(demo, "first_sample", stretch.data() - steps.data());
      file_.setAttribute(demo, "teacher", demonstration.teacher);
      file_.setAttribute(demo, "source", std::string(nameOf(demonstration.source)));
      file_.setAttribute(demo, "scene", demonstration.trial.scene.name);
      masks_[totals.demonstrations % kValidEvery == 0 ? "valid" : "train"].push_back(name);
      if (connected) masks_["connected"].push_back(name);
      totals.samples += stretch.size() - 1;
    }
  }

  Hdf5File file_;
  std::map<std::string, std::vector<std::string>> masks_;
};

}  // namespace

std::unique_ptr<ExportWriter> makeHdf5Writer(Draft& draft) {
  return std::make_unique<Hdf5Writer>(draft);
}

bool isHdf5Export(const std::filesystem::path& path) {
  return Hdf5File::hasRootAttribute(path, kExportMark);
}

}  // namespace blindplug
