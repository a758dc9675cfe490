#include "sim/workflow/exchange/import.h"

#include <QTemporaryDir>

#include "core/base/files.h"
#include "core/base/table.h"
#include "core/devices/files/open_question.h"
#include "core/scene/scene_json.h"

namespace blindplug {
namespace {

void noteFlaws(const Flaws& flaws, std::string_view stream, std::vector<std::string>& notes) {
  if (!flaws.gaps.empty()) {
    const TimeSpan longest = std::ranges::max(flaws.gaps, {}, &TimeSpan::length);
    notes.push_back(fmt::format("The {} have {}, {:.2f} s in all; the longest is from {:.2f} to {:.2f} s.",
                                stream, counted(flaws.gaps.size(), "gap"), flaws.gapTime(),
                                std::max(longest.from, 0.0), longest.to));
  }
  if (flaws.bridged_holes > 0)
    notes.push_back(fmt::format("The {} were interpolated across {} of missing rows.", stream,
                                counted(flaws.bridged_holes, "short hole")));
}

std::vector<std::string> notesOn(const FilePair& pair, const Overlap& overlap) {
  std::vector<std::string> notes;
  noteFlaws(overlap.of_poses, "poses", notes);
  noteFlaws(overlap.of_wrenches, "forces", notes);
  if (notes.empty()) notes.emplace_back("There are no gaps.");
  if (pair.stream.repeats > 0)
    notes.push_back(fmt::format("Interpolated, for repeating a slower tracker's pose: {}.",
                                counted(pair.stream.repeats, "row")));
  if (pair.stream.frozen > 0)
    notes.push_back(
        fmt::format("Taken as lost tracking, for a frozen pose: {}.", counted(pair.stream.frozen, "row")));
  return notes;
}

void addToProvenance(const RecordedFile& file, const std::string& stream, const Flaws& flaws,
                     Provenance& provenance) {
  for (const auto& [name, value] : file.facts) {
    std::visit(
        [&, key = fmt::format("{}_{}", stream, name)]<typename Value>(const Value& fact) {
          provenance[key] = std::conditional_t<std::is_arithmetic_v<Value>, double, Value>(fact);
        },
        value);
  }
  provenance[stream + "_file"] = std::filesystem::absolute(file.name).string();
  provenance[stream + "_format"] = std::string(nameOf(file.format));
  provenance[stream + "_gaps"] = static_cast<double>(flaws.gaps.size());
  provenance[stream + "_gap_time_s"] = flaws.gapTime();
  provenance[stream + "_bridged_holes"] = static_cast<double>(flaws.bridged_holes);
}

Provenance provenanceOf(const FilePair& pair, const Alignment& alignment) {
  Provenance provenance{{"body", pair.body},
                        {"up_axis", std::string(nameOf(pair.up))},
                        {"offset_s", alignment.offset.seconds},
                        {"offset_basis", std::string(nameOf(alignment.offset.basis))},
                        {"from_s", alignment.overlap.span.from},
                        {"to_s", alignment.overlap.span.to},
                        {"pose_repeated_rows", static_cast<double>(pair.stream.repeats)},
                        {"pose_frozen_rows", static_cast<double>(pair.stream.frozen)}};
  addToProvenance(*pair.pose_file, "pose", alignment.overlap.of_poses, provenance);
  addToProvenance(*pair.wrench_file, "force", alignment.overlap.of_wrenches, provenance);
  return provenance;
}

/// The description of a file that is one of Blindplug's own recordings.
std::optional<Demonstration> originalOf(const RecordedFile& file) {
  const std::filesystem::path description = std::filesystem::path(file.name).replace_extension(".json");
  std::error_code absent;
  if (file.format != FileFormat::Recording || !exists(description, absent)) return std::nullopt;
  return loadDemonstration(description);
}

/// A recording that is given a new calibration loses the old one, and keeps who made it, where and how.
void inherit(const Demonstration& original, CaptureRequest& request, std::vector<Reading>& readings) {
  if (!original.instruments)
    throw Error("{} is a simulated demonstration. Copy its two files into the workspace instead.",
                original.id);
  if (request.teacher == ImportRequest().teacher) request.teacher = original.teacher;
  if (request.sight == Sight::Blindfold) request.sight = original.sight;
  if (request.scene.name == kDefaultScene) request.scene = original.trial.scene;
  request.group = original.group;
  request.instruments.emulated = original.instruments->emulated;
  if (const auto& old = original.instruments->calibration) {
    for (Reading& reading : readings) reading = uncalibrated(reading, *old, original.trial.scene);
  }
}

void addWarnings(const FilePair& pair, const Alignment& alignment, Imported& imported) {
  constexpr double kNoticeableLag = 0.03;  // [s]
  constexpr int kLongTail = 5;             // [s]
  const Demonstration& demonstration = imported.demonstration;
  if (pair.estimate && pair.estimate->sure() &&
      std::abs(pair.estimate->offset - alignment.offset.seconds) > kNoticeableLag) {
    imported.warnings.push_back(fmt::format("The offset is {:.3f} s, but the data clearly fit {:.3f} s.",
                                            alignment.offset.seconds, pair.estimate->offset));
  }
  if (!demonstration.calibrated()) return;
  if (!demonstration.outcome->decided())
    imported.warnings.emplace_back("It ends before the plug connects, so it is excluded from training.");
  if (demonstration.samples_after_outcome > kLongTail * kSampleRate) {
    imported.warnings.push_back(
        fmt::format("The demonstration ends after {:.1f} s. If the other {:.1f} s hold more trials, import "
                    "each by its times.",
                    demonstration.outcome->duration, demonstration.samples_after_outcome * kSamplePeriod));
  }
}

Imported captureAll(const Workspace& workspace, const CaptureRequest& request,
                    const std::vector<Reading>& readings, const Job& job) {
  std::size_t taken = 0;
  Capture capture(workspace, request,
                  [&] { return taken < readings.size() ? std::optional(readings[taken++]) : std::nullopt; });
  while (capture.step()) {
    throwIfCancelled(job.stop);
    if (taken % kSampleRate == 0)
      job.report("Importing", static_cast<double>(taken) / static_cast<double>(readings.size()));
  }
  return {capture.finish(), capture.warnings()};
}

void adopt(const Demonstration& demonstration, const Workspace& from, const Workspace& to) {
  const std::filesystem::path samples = to.samplesFile(demonstration.id);
  createFolder(samples.parent_path());
  replaceFile(samples, readFile(from.samplesFile(demonstration.id), TableOptions().max_bytes));
  try {
    to.save(demonstration);
  } catch (const Error&) {
    std::filesystem::remove(samples);
    throw;
  }
}

}  // namespace

Alignment alignFiles(const FilePair& pair, const Timing& timing) {
  if (!timing.offset && !pair.default_offset)
    throw OpenQuestion(OpenQuestion::Topic::Offset,
                       "{} Give the offset: the seconds from the poses' first row to the forces'.",
                       pair.offsetAdvice());
  const Offset offset = timing.offset ? Offset{*timing.offset, Offset::Basis::Given} : *pair.default_offset;
  Overlap overlap = overlapOf(pair.stream.poses, pair.wrench_file->wrenches, offset.seconds, timing.wanted);
  if (overlap.readings.size() < 2) {
    throw Error(
        "Nothing is left to import: the poses run from 0 to {:.2f} s, the forces from {:.2f} to {:.2f} s, "
        "and the part asked for from {:g} to {:g} s. Check the offset and the trimming.",
        pair.pose_file->duration, offset.seconds, offset.seconds + pair.wrench_file->duration,
        timing.wanted.from, timing.wanted.to);
  }
  if (std::ranges::count_if(overlap.readings,
                            [](const Reading& reading) { return reading.body && reading.wrench; }) < 2) {
    throw Error(
        "Nothing is left to import: from {:.2f} to {:.2f} s, either the body is not tracked or the sensor is "
        "saturated or silent.",
        overlap.span.from, overlap.span.to);
  }
  std::vector<std::string> notes = notesOn(pair, overlap);
  return {offset, std::move(overlap), std::move(notes)};
}

Imported importDemonstration(const Workspace& workspace, const FilePair& pair, const Alignment& alignment,
                             const ImportRequest& request, const Job& job) {
  const Instruments instruments{
      request.calibration ? loadCalibration(*request.calibration) : workspace.calibration(), false,
      provenanceOf(pair, alignment)};
  const QTemporaryDir folder;
  if (!folder.isValid())
    throw Error("Cannot create a temporary folder: {}.", folder.errorString().toStdString());
  const Workspace scratch(folder.path().toStdString());
  CaptureRequest capture{request.scene, request.teacher, Source::Import,
                         request.sight, instruments,     std::nullopt};
  std::vector<Reading> readings = alignment.overlap.readings;
  const std::optional<Demonstration> original = originalOf(*pair.pose_file);
  if (original) inherit(*original, capture, readings);
  Imported imported = captureAll(scratch, capture, readings, job);
  if (original && !original->excluded)
    imported.warnings.push_back(
        fmt::format("Exclude the original, {}, or both are trained on.", original->id));
  addWarnings(pair, alignment, imported);
  if (!request.dry_run) adopt(imported.demonstration, scratch, workspace);
  return imported;
}

}  // namespace blindplug
