#include <algorithm>

#include "core/devices/files/pose_stream.h"
#include "core/workspace/recording.h"
#include "sim/workflow/inspect/descriptions.h"

namespace blindplug {
namespace {

/// Rows count from 0.
Json describeRow(const RecordedFile& file, std::size_t row, double time) {
  Json json{{"row", row}};
  if (!file.frames.empty()) json["frame"] = file.frames[row];
  json["elapsed_s"] = std::round(time * 1e9) / 1e9;
  return json;
}

Json describePoseRow(const RecordedFile& file, const RecordedBody& body, std::size_t row) {
  const auto& [time, pose] = body.poses[row];
  Json json = describeRow(file, row, time);
  json["tracked"] = pose.has_value();
  if (pose)
    json.update(
        {{"position", toJson(pose->position)}, {"quaternion_xyzw", toJson(pose->orientation.coeffs())}});
  return json;
}

Json describeRecordedBody(const RecordedFile& file, const RecordedBody& body) {
  const std::vector<TimedPose>& poses = body.poses;
  const auto blank = [](const TimedPose& pose) { return !pose.value; };
  const auto rowOf = [&](auto place) { return static_cast<std::size_t>(place - poses.begin()); };
  Json json = body.name.empty() ? Json::object() : Json{{"name", body.name}, {"id", body.id}};
  json.update({{"first_column_from_0", body.first_column},
               {"position_unit", file.length_unit.name},
               {"blank_rows", std::ranges::count_if(poses, blank)}});
  if (const auto first = std::ranges::find_if(poses, blank); first != poses.end())
    json["first_blank"] = describeRow(file, rowOf(first), first->time);
  json["repeated_rows"] = repeatedRows(body);
  json["first"] = describePoseRow(file, body, 0);
  if (const auto first = std::ranges::find_if_not(poses, blank);
      first != poses.begin() && first != poses.end())
    json["first_tracked"] = describePoseRow(file, body, rowOf(first));
  json["last"] = describePoseRow(file, body, poses.size() - 1);
  return json;
}

Json describeWrenchRow(const RecordedFile& file, std::size_t row) {
  const auto& [time, wrench] = file.wrenches[row];
  Json json = describeRow(file, row, time);
  json["measured"] = wrench.has_value();
  if (wrench) json.update({{"force_n", toJson(wrench->force)}, {"torque_nm", toJson(wrench->torque)}});
  return json;
}

Json describeWrenches(const RecordedFile& file) {
  const auto size = [](const TimedWrench& wrench) { return wrench.value ? wrench.value->force.norm() : -1; };
  const auto largest = std::ranges::max_element(file.wrenches, {}, size);
  Json json{{"gap_rows", std::ranges::count(file.wrenches, -1, size)},
            {"first", describeWrenchRow(file, 0)},
            {"last", describeWrenchRow(file, file.wrenches.size() - 1)}};
  if (largest->value)
    json.update(
        {{"largest_force_n", size(*largest)}, {"largest_force_row", largest - file.wrenches.begin()}});
  return json;
}

template <typename Value>
Json describeSteps(const std::vector<Timed<Value>>& stream) {
  if (stream.size() < 2) return Json::object();
  Eigen::ArrayXd steps(stream.size() - 1);
  for (Eigen::Index i = 0; i < steps.size(); ++i)
    steps[i] = std::round((stream[i + 1].time - stream[i].time) * 1e9) / 1e6;
  return {{"shortest_step_ms", steps.minCoeff()}, {"longest_step_ms", steps.maxCoeff()}};
}

Json describeGaps(const std::vector<Frame>& frames, Gap gap) {
  int runs = 0;
  int samples = 0;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (frames[i].sample.gap != gap) continue;
    ++samples;
    runs += i == 0 || frames[i - 1].sample.gap != gap ? 1 : 0;
  }
  return {{"count", runs}, {"duration_s", static_cast<double>(samples) / kSampleRate}};
}

Json describePlugAt(const Frame& frame) {
  return {{"tracked", frame.sample.gap != Gap::Pose},
          {"position", toJson(frame.truth.position)},
          {"quaternion_xyzw", toJson(frame.sample.orientation.coeffs())}};
}

}  // namespace

Json describeRecordedFile(const RecordedFile& file) {
  Json json{{"kind", nameOf(file.format)}};
  for (const auto& [name, value] : file.facts)
    json[name] = std::visit([](const auto& fact) { return Json(fact); }, value);
  json.update({{"rows", file.rows}, {"duration_s", std::round(file.duration * 1e9) / 1e9}});
  json.update(file.bodies.empty() ? describeSteps(file.wrenches) : describeSteps(file.bodies.front().poses));
  if (file.first_stamp)
    json.update({{"first_stamp_ns", *file.first_stamp},
                 {"last_stamp_ns",
                  static_cast<std::uint64_t>(*file.first_stamp) + std::llround(file.duration * 1e9)}});
  if (!file.bodies.empty()) json["assumed_up_axis"] = nameOf(file.usual_up);
  json["bodies"] = Json::array();
  for (const RecordedBody& body : file.bodies) json["bodies"].push_back(describeRecordedBody(file, body));
  if (!file.wrenches.empty()) json["wrenches"] = describeWrenches(file);
  if (file.format == FileFormat::Motive)
    json.update({{"marker_count", file.markers.size()}, {"marker_unit", file.length_unit.name}});
  for (const auto& [name, first, seen_rows] : file.markers)
    json["markers"].push_back(
        {{"name", name}, {"first", first ? toJson(*first) : Json()}, {"blank_rows", file.rows - seen_rows}});
  if (!file.notes.empty()) json["notes"] = file.notes;
  return json;
}

Json describeDemonstration(const std::filesystem::path& path) {
  const Demonstration demonstration =
      loadDemonstration(std::filesystem::path(path).replace_extension(".json"));
  const std::vector<Frame> frames =
      readFrames(std::filesystem::path(path).replace_extension(".csv"), demonstration.untrimmed());
  const Json stored = toJson(demonstration);
  Json json{{"kind", nameOf(FileFormat::Recording)},
            {"id", demonstration.id},
            {"teacher", demonstration.teacher},
            {"source", nameOf(demonstration.source)},
            {"sight", nameOf(demonstration.sight)},
            {"scene", demonstration.trial.scene.name},
            {"samples", frames.size()},
            {"duration_s", static_cast<double>(frames.size()) / kSampleRate},
            {"interrupted", !demonstration.outcome},
            {"excluded", demonstration.excluded},
            {"outcome", stored["outcome"]},
            {"tracking_gaps", describeGaps(frames, Gap::Pose)},
            {"force_gaps", describeGaps(frames, Gap::Force)}};
  if (!frames.empty()) {
    json["bodies"].push_back(
        {{"name", demonstration.calibrated() ? "plug, from the socket" : "tracked body, in the room"},
         {"position_unit", "m"},
         {"first", describePlugAt(frames.front())},
         {"last", describePlugAt(frames.back())}});
  }
  if (demonstration.trim) json["trim"] = stored["trim"];
  if (demonstration.group) json["group"] = nameOf(*demonstration.group);
  if (demonstration.instruments) {
    json["calibrated"] = demonstration.calibrated();
    json.update(stored["instruments"]);
  }
  return json;
}

Json describeCalibration(const Calibration& calibration) {
  Json json{{"kind", "Blindplug calibration"}, {"units", "m, N and N m; orientations are x, y, z, w"}};
  json.update(toJson(calibration));
  return json;
}

}  // namespace blindplug
