#include "core/devices/calibration/still_fit.h"

#include "core/scene/clearance.h"

namespace blindplug {
namespace {

constexpr int kStillPostures = 15;

/// How far the run of postures at the end, which all `qualify` and lie within `distance` and `angle` of the
/// last, has come.
template <typename Qualifies>
Coverage coverStill(Postures postures, double distance, double angle, Qualifies qualifies,
                    std::string_view how_to) {
  int run = 0;
  for (auto posture = postures.rbegin(); posture != postures.rend() && run < kStillPostures; ++posture) {
    const Pose& last = postures.back().body;
    if (!qualifies(*posture) || (posture->body.position - last.position).norm() > distance ||
        posture->body.orientation.angularDistance(last.orientation) > angle) {
      break;
    }
    ++run;
    if (!posture->follows) break;
  }
  return coverageOf({{static_cast<double>(run) / kStillPostures, run == 0 ? how_to : "Keep it still."}});
}

}  // namespace

Coverage coverSeated(Postures postures, const SensorMount& sensor) {
  return coverStill(
      postures, 0.001, fromDegrees(0.5), [&](const Posture& posture) { return pressed(posture, sensor); },
      "Push the plug home, and keep pushing.");
}

Pose fitSeated(Postures postures, const SensorMount& sensor, Report& report) {
  const Posture mean = meanOf(postures.last(kStillPostures));
  report.note("The push", forceInRoom(mean, sensor).norm(), kInNewtons);
  return mean.body;
}

Vec3 socketOnWall(const Scene& scene, const Calibration& calibration, const Pose& seated) {
  return calibration.wall_in_room.inverse() * (seated * calibration.plug_in_body.position) - scene.seated();
}

void requireSocketDepth(const Scene& scene, const Vec3& measured, Report& report) {
  report.require(
      "The socket's error in depth", std::abs(measured.x() - scene.socket.proud), 0.002, kInMillimetres,
      fmt::format("Its face seems to stand {} out of the wall, but {} has {}. Seat the plug again, fully, "
                  "or give the scene the real socket's and pins' sizes.",
                  kInMillimetres.text(measured.x()), scene.name, kInMillimetres.text(scene.socket.proud)));
}

void placeSocket(const Scene& scene, const Pose& seated, Calibration& calibration, Report& report) {
  const Vec3 measured = socketOnWall(scene, calibration, seated);
  report.require(
      "The seated plug's tilt",
      (seated * calibration.plug_in_body).orientation.angularDistance(calibration.wall_in_room.orientation),
      fromDegrees(5), kInDegrees, "Mount the socket upright, and push the plug straight home.");
  report.require(
      "The socket's error on the wall", (measured.tail<2>() - scene.socket.center).norm(), 0.005,
      kInMillimetres,
      fmt::format("It seems to be at y {:.3f} m, z {:.3f} m from the wall's centre. Give a copy of {} "
                  "that place, and the real wall's and holder's sizes.",
                  measured.y(), measured.z(), scene.name));
  requireSocketDepth(scene, measured, report);
  calibration.sockets[scene.name] = measured;
}

Coverage coverAtRest(Postures postures, const Scene& scene, const Calibration& calibration) {
  constexpr double kClear = 0.02;  // [m]
  const PlugSurface plug(scene.plug);
  const Pose X_SR = calibration.socketInRoom(scene).inverse();
  std::vector<Box> solids = scene.blockBoxes();
  solids.insert(solids.end(), {scene.wallBox(), scene.tableBox(), scene.socketBox()});
  const auto in_the_air = [&](const Posture& posture) {
    return std::ranges::none_of(solids, [&](const Box& solid) {
      return plug.isWithin(kClear, solid, X_SR * posture.body * calibration.plug_in_body);
    });
  };
  return coverStill(postures, 0.01, fromDegrees(3), in_the_air, "Hold it in the air, away from the wall.");
}

void fitBias(Postures postures, SensorMount& sensor, Report& report) {
  const Postures still = postures.last(kStillPostures);
  const Posture mean = meanOf(still);
  const Vec3 change = forceInRoom(mean, sensor);
  double squares = 0;
  for (const Posture& posture : still) squares += (forceInRoom(posture, sensor) - change).squaredNorm();
  report.require("The force's unsteadiness", std::sqrt(squares / kStillPostures), 0.1, kInNewtons,
                 "Let nothing touch the plug.");
  report.note("The change of bias", change.norm(), kInNewtons);
  const Wrench expected = sensor.inFreeAir(mean.body.orientation);
  sensor.bias.force += mean.wrench.force - expected.force;
  sensor.bias.torque += mean.wrench.torque - expected.torque;
}

}  // namespace blindplug
