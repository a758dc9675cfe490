#include "core/sensing/calibration.h"

#include <nlohmann/json.hpp>

#include "core/base/files.h"

namespace blindplug {
namespace {

constexpr auto kCalibrationFormat = "blindplug-calibration";
constexpr int kCalibrationVersion = 1;

/// Three numbers within ±`largest`, or zeros if the key is left out.
Vec3 readBounded(const JsonReader& json, std::string_view key, double largest) {
  if (!json.has(key)) return Vec3::Zero();
  for (const JsonReader& number : json[key].items()) number.number(-largest, largest);
  return json[key].numbers(3);
}

double readSize(const JsonReader& json, std::string_view key, double largest) {
  return json.has(key) ? json[key].number(0, largest) : 0;
}

Pose readPose(const JsonReader& parent, std::string_view key, double farthest) {
  if (!parent.has(key)) return {};
  const JsonReader json = parent[key];
  json.allowOnly({"position", "orientation"});
  Pose pose{readBounded(json, "position", farthest)};
  if (json.has("orientation")) pose.orientation.coeffs() = json["orientation"].numbers(4);
  const double error = std::abs(pose.orientation.norm() - 1);
  if (error > 0.01) json["orientation"].fail("must be a unit quaternion: x, y, z, w.");
  if (error > 1e-12) pose.orientation.normalize();  // what the program wrote comes back to the last bit
  return pose;
}

Json toJson(const Pose& pose) {
  return {{"position", blindplug::toJson(pose.position)},
          {"orientation", blindplug::toJson(pose.orientation.coeffs())}};
}

SensorMount readSensor(const JsonReader& json) {
  constexpr double kLargestLoad = 1e4;
  json.allowOnly({"in_body", "reversed", "force_bias", "torque_bias", "weight", "center_of_mass"});
  return {readPose(json, "in_body", 2),
          json.has("reversed") && json["reversed"].flag(),
          {readBounded(json, "force_bias", kLargestLoad), readBounded(json, "torque_bias", kLargestLoad)},
          readSize(json, "weight", kLargestLoad),
          readBounded(json, "center_of_mass", 2)};
}

}  // namespace

Wrench SensorMount::inFreeAir(const Rotation& R_RB) const {
  const Vec3 pull = (R_RB * in_body.orientation).conjugate() * Vec3(0, 0, reversed ? weight : -weight);
  return {bias.force + pull, bias.torque + center_of_mass.cross(pull)};
}

Wrench SensorMount::load(const Wrench& reading, const Rotation& R_RB) const {
  const Wrench idle = inFreeAir(R_RB);
  const double sense = reversed ? -1 : 1;
  const Vec3 force = in_body.orientation * (sense * (reading.force - idle.force));
  return {force,
          in_body.orientation * (sense * (reading.torque - idle.torque)) + in_body.position.cross(force)};
}

Pose Calibration::socketInRoom(const Scene& scene) const {
  const auto measured = sockets.find(scene.name);
  return wall_in_room * Pose{measured != sockets.end() ? measured->second : scene.toWall(Vec3::Zero())};
}

Calibration readCalibration(const JsonReader& json) {
  json.requireFormat(kCalibrationFormat, kCalibrationVersion);
  json.allowOnly(
      {"format", "version", "emulated", "plug_in_body", "sensor", "wall_in_room", "sockets", "residuals"});
  Calibration calibration;
  calibration.emulated = json.has("emulated") && json["emulated"].flag();
  calibration.plug_in_body = readPose(json, "plug_in_body", 2);
  calibration.wall_in_room = readPose(json, "wall_in_room", 100);
  if (json.has("sensor")) calibration.sensor = readSensor(json["sensor"]);
  if (json.has("sockets")) {
    for (const std::string& scene : json["sockets"].keys())
      calibration.sockets[scene] = readBounded(json["sockets"], scene, 5);
  }
  if (json.has("residuals")) {
    const JsonReader residuals = json["residuals"];
    calibration.residuals = {readSize(residuals, "force", 100), readSize(residuals, "torque", 100),
                             readSize(residuals, "wall", 1), readSize(residuals, "edges", 1)};
  }
  return calibration;
}

Json toJson(const Calibration& calibration) {
  const SensorMount& sensor = calibration.sensor;
  const Residuals& residuals = calibration.residuals;
  Json sockets = Json::object();
  for (const auto& [scene, origin] : calibration.sockets) sockets[scene] = toJson(origin);
  return {{"format", kCalibrationFormat},
          {"version", kCalibrationVersion},
          {"emulated", calibration.emulated},
          {"plug_in_body", toJson(calibration.plug_in_body)},
          {"sensor",
           {{"in_body", toJson(sensor.in_body)},
            {"reversed", sensor.reversed},
            {"force_bias", toJson(sensor.bias.force)},
            {"torque_bias", toJson(sensor.bias.torque)},
            {"weight", sensor.weight},
            {"center_of_mass", toJson(sensor.center_of_mass)}}},
          {"wall_in_room", toJson(calibration.wall_in_room)},
          {"sockets", sockets},
          {"residuals",
           {{"force", residuals.force},
            {"torque", residuals.torque},
            {"wall", residuals.wall},
            {"edges", residuals.edges}}}};
}

Calibration loadCalibration(const std::filesystem::path& path) {
  const Json json = parseJson(readFile(path, kMegabyte), path);
  return readCalibration(JsonReader(json, path));
}

}  // namespace blindplug
