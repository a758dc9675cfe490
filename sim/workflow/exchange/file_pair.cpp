#include "sim/workflow/exchange/file_pair.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/devices/files/open_question.h"
#include "core/devices/files/read_file.h"
#include "core/devices/resampler.h"

namespace blindplug {
namespace {

const RecordedBody& chooseBody(const RecordedFile& file, const std::optional<std::string>& wanted) {
  constexpr std::size_t kMostListed = 20;
  if (file.bodies.size() == 1 && (!wanted || file.bodies.front().name.empty())) return file.bodies.front();
  std::vector<const RecordedBody*> matches;
  std::vector<std::string> names;
  for (const RecordedBody& body : file.bodies) {
    if (wanted && (lowerCase(*wanted) == lowerCase(body.name) || *wanted == body.id))
      matches.push_back(&body);
    if (names.size() < kMostListed) names.push_back(inQuotes(body.name));
  }
  if (matches.size() == 1) return *matches.front();
  if (!matches.empty())
    throw Error("{}: several bodies are named {}. Choose one by its ID.", file.name, inQuotes(*wanted));
  throw OpenQuestion(OpenQuestion::Topic::Body, "{}: has {}. Choose the holder's body among {}.", file.name,
                     wanted ? "no body " + inQuotes(*wanted) : "several bodies", fmt::join(names, ", "));
}

template <typename Value>
void requireRate(const std::vector<Timed<Value>>& stream, const RecordedFile& file) {
  const double step = usualStep<Value>(stream);
  if (step > Resampler::kLongestBridge) {
    throw Error(
        "{}: its rows are {:.3g} s apart, and at most {} s can be bridged. Check the time's unit and digits, "
        "or record at 20 Hz or more.",
        file.name, step, Resampler::kLongestBridge);
  }
}

std::optional<double> offsetByStamps(const FilePair& pair) {
  if (!pair.pose_file->first_stamp || !pair.wrench_file->first_stamp) return std::nullopt;
  return static_cast<double>(*pair.wrench_file->first_stamp - *pair.pose_file->first_stamp) * 1e-9;
}

std::optional<Offset> defaultOffset(const FilePair& pair) {
  if (pair.pose_file == pair.wrench_file) return Offset{0, Offset::Basis::SameFile};
  const std::optional<double> stamps = offsetByStamps(pair);
  if (stamps && *stamps < pair.pose_file->duration && -*stamps < pair.wrench_file->duration)
    return Offset{*stamps, Offset::Basis::Stamps};
  if (pair.estimate && pair.estimate->sure()) return Offset{pair.estimate->offset, Offset::Basis::Estimate};
  return std::nullopt;
}

std::string estimateText(const OffsetEstimate& estimate) {
  return fmt::format(
      "Matching {} gives {:.3f} s, which is {}: the agreement is {:.2f} against {:.2f} at the next best "
      "offset, and each half of the data lands within {:.3f} s.",
      estimate.cue == Cue::Weight ? "the tool's weight to the holder's turns"
                                  : "contacts to changes of motion",
      estimate.offset, estimate.sure() ? "sure" : "not sure", estimate.agreement, estimate.rival,
      estimate.spread);
}

}  // namespace

SharedFile loadRecordedFile(const std::filesystem::path& path, const ColumnChoices& choices,
                            const std::stop_token& stop) {
  return std::make_shared<const RecordedFile>(
      readRecordedFile(MappedFile(path).bytes(), path, choices, stop));
}

std::string FilePair::offsetAdvice() const {
  if (pose_file == wrench_file) return "Poses and forces share their rows.";
  const std::optional<double> stamps = offsetByStamps(*this);
  if (default_offset && default_offset->basis == Offset::Basis::Stamps) {
    return fmt::format("The files' stamps give {:.3f} s, which holds if they come from one clock.{}", *stamps,
                       estimate && estimate->sure() ? " " + estimateText(*estimate) : "");
  }
  return (stamps ? fmt::format("The files' stamps are {:.0f} s apart, so their clocks differ. ",
                               std::abs(*stamps))
                 : "The files share no clock. ") +
         (estimate ? estimateText(*estimate) : "They are too short or too still for an estimate.");
}

SharedFile poseFileAmong(std::span<const SharedFile> files) {
  const auto merit = [](const SharedFile& file) {
    return std::pair(!file->bodies.empty(), file->wrenches.empty());
  };
  const auto best = std::ranges::max_element(files, {}, merit);
  return best == files.end() || (*best)->bodies.empty() ? nullptr : *best;
}

FilePair pairFiles(std::span<const SharedFile> files, const BodyChoice& choice, const std::stop_token& stop) {
  for (const SharedFile& file : files) {
    if (file->question) throw OpenQuestion(OpenQuestion::Topic::Columns, "{}", *file->question);
    if (file->bodies.empty() && file->wrenches.empty())
      throw Error("{}: holds no rigid body. Make one in Motive, and export with Rigid Bodies on.",
                  file->name);
  }
  FilePair pair;
  pair.pose_file = poseFileAmong(files);
  if (!pair.pose_file)
    throw Error("{}: holds forces but no poses. Add the tracker's file, or map its columns for the pose.",
                files.front()->name);
  pair.wrench_file = pair.pose_file == files.front() ? files.back() : files.front();
  if (pair.wrench_file->wrenches.empty())
    throw Error("{}: holds poses but no forces. Add the sensor's file, or map its columns for the wrench.",
                pair.wrench_file->name);

  const RecordedBody& body = chooseBody(*pair.pose_file, choice.body);
  pair.body = body.name;
  pair.up = choice.up.value_or(pair.pose_file->usual_up);
  pair.stream = posesInRoom(*pair.pose_file, body, pair.up);
  requireRate(pair.stream.poses, *pair.pose_file);
  requireRate(pair.wrench_file->wrenches, *pair.wrench_file);
  if (pair.pose_file != pair.wrench_file)
    pair.estimate = estimateOffset(pair.stream.poses, pair.wrench_file->wrenches, stop);
  pair.default_offset = defaultOffset(pair);
  return pair;
}

}  // namespace blindplug
