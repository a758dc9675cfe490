#include "core/workspace/recording.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/table.h"

namespace blindplug {
namespace {

constexpr auto kColumns = std::to_array<std::string_view>(
    {"t",        "dx",       "dy",      "dz", "qx", "qy",     "qz",     "qw",     "fx",
     "fy",       "fz",       "tx",      "ty", "tz", "true_x", "true_y", "true_z", "true_on_socket",
     "unseen_x", "unseen_y", "unseen_z"});
using Row = Eigen::Matrix<double, kColumns.size(), 1>;

// Where each quantity begins in a row.
constexpr int kDisplacementAt = 1;
constexpr int kOrientationAt = 4;
constexpr int kForceAt = 8;
constexpr int kTorqueAt = 11;
constexpr int kPositionAt = 14;
constexpr int kOnSocketAt = 17;
constexpr int kUnseenAt = 18;

/// Only a real holder has gaps, and so the columns for what happened in them.
std::span<const std::string_view> columnsOf(const Demonstration& demonstration) {
  return std::span(kColumns).first(demonstration.instruments ? kColumns.size() : kUnseenAt);
}

/// A gap's cells are NaN here and empty in the file.
void blank(Row& row, Gap gap) {
  constexpr double kEmpty = std::numeric_limits<double>::quiet_NaN();
  if (gap == Gap::Force) row.segment<6>(kForceAt).setConstant(kEmpty);
  if (gap == Gap::Pose) row.tail<kColumns.size() - 1>().setConstant(kEmpty);
}

Gap gapIn(const Row& row) {
  if (std::isnan(row[kDisplacementAt])) return Gap::Pose;
  return std::isnan(row[kForceAt]) ? Gap::Force : Gap::None;
}

Row toRow(double time, const Frame& frame) {
  const Sample& sample = frame.sample;
  Row row;
  row << time, sample.displacement, sample.orientation.coeffs(), sample.wrench.force, sample.wrench.torque,
      frame.truth.position, frame.truth.touching_socket ? 1 : 0, sample.unseen_shift;
  blank(row, sample.gap);
  return row;
}

Frame toFrame(const Row& row, const Frame& before) {
  const Gap gap = gapIn(row);
  if (gap == Gap::Pose) return whileUnseen(before);
  const Wrench wrench =
      gap == Gap::None ? Wrench{row.segment<3>(kForceAt), row.segment<3>(kTorqueAt)} : Wrench{};
  return {{row.segment<3>(kDisplacementAt), Rotation(row.segment<4>(kOrientationAt)), wrench, gap,
           row.segment<3>(kUnseenAt)},
          {row.segment<3>(kPositionAt), row[kOnSocketAt] != 0}};
}

std::optional<std::string> whyImplausible(const Row& row, double expected_time) {
  Row expected_gaps = Row::Zero();
  blank(expected_gaps, gapIn(row));
  if ((row.array().isNaN() != expected_gaps.array().isNaN()).any())
    return "some cells are empty. A gap leaves out all six of the wrench, or everything but t";
  if (std::abs(row[0] - expected_time) > kSamplePeriod / 2) {
    return fmt::format("t is {} where {} is due, so rows are missing or out of order", row[0], expected_time);
  }
  if (row.segment<3>(kDisplacementAt).norm() > Recorder::kLongestStep)
    return "the plug moves more than 0.1 m in one sample; dx, dy and dz are in metres";
  if (std::abs(row.segment<4>(kOrientationAt).norm() - 1) > 0.01)
    return "qx, qy, qz and qw are not a unit quaternion";
  if ((row.tail<kColumns.size() - 1>().array().abs() > Recorder::kLargestValue).any())
    return "a value is larger than 10,000; the units are metres and newtons";
  return std::nullopt;
}

}  // namespace

Recorder::Recorder(Workspace workspace, Demonstration demonstration)
    : workspace_(std::move(workspace)), demonstration_(std::move(demonstration)) {
  demonstration_.id = uniqueName();
  workspace_.save(demonstration_);
  file_.open(workspace_.samplesFile(id()), std::ios::binary);
  waiting_ = fmt::format("{}\n", fmt::join(columnsOf(demonstration_), ","));
  flush();
}

void Recorder::append(const Frame& frame) {
  const Row row = toRow(static_cast<double>(++rows_) / kSampleRate, frame);
  for (const double value : row.head(std::ssize(columnsOf(demonstration_)))) {
    if (!std::isnan(value)) fmt::format_to(std::back_inserter(waiting_), FMT_COMPILE("{}"), value);
    waiting_ += ',';
  }
  waiting_.back() = '\n';
  // A real holder's samples have already waited for its streams, and cannot be made again.
  if (demonstration_.source == Source::Holder || rows_ % (kSampleRate / 10) == 0) flush();
}

Demonstration Recorder::finish(const Outcome& outcome) {
  flush();
  // The outcome vouches for the samples. Synthetic ones can be made again.
  if (demonstration_.source != Source::Synthetic) syncFile(workspace_.samplesFile(id()));
  demonstration_.outcome = outcome;
  demonstration_.excluded = demonstration_.excluded || !outcome.decided();
  demonstration_.samples_after_outcome = rows_ - outcome.samples();
  workspace_.save(demonstration_);
  return demonstration_;
}

void Recorder::flush() {
  if (!(file_ << waiting_ << std::flush)) {
    throw Error("{}: cannot be written: {}. The recording has stopped; the samples so far are kept.",
                workspace_.samplesFile(id()).string(), std::generic_category().message(errno));
  }
  waiting_.clear();
}

std::vector<Frame> readFrames(const Workspace& workspace, const Demonstration& demonstration) {
  return readFrames(workspace.samplesFile(demonstration.id), demonstration);
}

std::vector<Frame> readFrames(const std::filesystem::path& path, const Demonstration& demonstration) {
  const NumberTable table = readNumberTable(
      path, columnsOf(demonstration),
      {.drop_unfinished_line = !demonstration.outcome, .gaps = demonstration.instruments.has_value()});
  const Frame start{{}, {demonstration.trial.start.position}};
  std::vector<Frame> frames;
  frames.reserve(table.lines.size());
  Row row = Row::Zero();
  for (const auto& cells : table.values.colwise()) {
    row.head(cells.size()) = cells;
    if (const auto reason = whyImplausible(row, static_cast<double>(frames.size() + 1) / kSampleRate)) {
      throw Error("{}: line {}: {}.", path.string(), table.lines[frames.size()], *reason);
    }
    frames.push_back(toFrame(row, frames.empty() ? start : frames.back()));
  }
  if (demonstration.outcome) {
    const Outcome& whole = demonstration.trim ? demonstration.trim->whole : *demonstration.outcome;
    const int due = whole.samples() + demonstration.samples_after_outcome;
    if (std::ssize(frames) != due) {
      throw Error(
          "{}: has {} samples, but the demonstration lasted {} s at {} a second. The file is cut short or "
          "was "
          "edited.",
          path.string(), frames.size(), static_cast<double>(due) / kSampleRate, kSampleRate);
    }
  }
  if (demonstration.trim) frames.resize(demonstration.trim->end);
  return frames;
}

}  // namespace blindplug
