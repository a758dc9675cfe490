#include "core/devices/calibration/wall_fit.h"

#include "core/devices/calibration/robust_fit.h"
#include "core/devices/calibration/still_fit.h"

namespace blindplug {
namespace {

/// The postures in which the wall is pressed, and their mean force. Friction turns each force from the wall's
/// normal, but in all directions.
struct Pressings {
  Pressings(Postures all, const SensorMount& sensor) {
    for (const Posture& posture : all) {
      if (!pressed(posture, sensor)) continue;
      postures.push_back(posture);
      push += forceInRoom(posture, sensor).normalized();
    }
  }

  std::vector<Posture> postures;
  Vec3 push = Vec3::Zero();
};

/// R_RW.
Rotation facing(const Vec3& normal, const Vec3& up) {
  Eigen::Matrix3d axes;
  axes.col(0) = normal.normalized();
  axes.col(1) = up.cross(normal).normalized();
  axes.col(2) = axes.col(0).cross(axes.col(1));
  return Rotation(axes).normalized();
}

/// The point of the pins that is nearest the wall, in W.
Vec3 lowestPoint(const Plug& plug, const Pose& X_WP) {
  Vec3 lowest = Vec3::Constant(std::numeric_limits<double>::infinity());
  for (const Vec2& pin : plug.pins) {
    const Vec3 center = X_WP * Vec3(plug.pin_radius, pin.x(), pin.y());
    if (center.x() < lowest.x()) lowest = center;
  }
  return lowest - plug.pin_radius * Vec3::UnitX();
}

/// The torque about the sensor is (contact − sensor) × force.
Vec3 sensorPosition(Postures postures, const Plug& plug, const Calibration& calibration) {
  const Pose X_WR = calibration.wall_in_room.inverse();
  const auto errors_with = [&](const Eigen::VectorXd& position) {
    SensorMount sensor = calibration.sensor;
    sensor.in_body.position = position;
    Eigen::MatrixXd errors(3, postures.size());
    for (int i = 0; i < errors.cols(); ++i) {
      const Pose X_WB = X_WR * postures[i].body;
      const Vec3 contact = X_WB.inverse() * lowestPoint(plug, X_WB * calibration.plug_in_body);
      const Wrench load = sensor.load(postures[i].wrench, postures[i].body.orientation);
      errors.col(i) = load.torque - contact.cross(load.force);
    }
    return errors;
  };
  return fitRobustly(calibration.plug_in_body.position, errors_with).parameters;
}

}  // namespace

Coverage coverWall(Postures postures, const Scene& scene, const SensorMount& sensor, const Pose& seated) {
  constexpr double kEach = 10;        // postures in each direction of tilt
  constexpr double kSlidShare = 0.4;  // of the wall's width and height
  const Pressings pressings(postures, sensor);
  if (pressings.postures.empty()) return {0, "Press the pins on the wall, clear of the socket."};
  const Rotation R_WR = facing(pressings.push, Vec3::UnitZ()).conjugate();
  Eigen::Array22d tilted = Eigen::Array22d::Zero();  // (towards y or z, negative or positive)
  Rect slid;
  for (const Posture& posture : pressings.postures) {
    const Vec3 axis =
        R_WR * posture.body.orientation * seated.orientation.conjugate() * pressings.push.normalized();
    int along = 0;
    axis.tail<2>().cwiseAbs().maxCoeff(&along);
    if (axis.x() < std::cos(fromDegrees(20))) ++tilted(along, axis[1 + along] > 0 ? 1 : 0);
    if (axis.x() > std::cos(fromDegrees(12))) slid.extend((R_WR * posture.body.position).tail<2>().eval());
  }
  const Vec2 span = slid.isEmpty() ? Vec2::Zero() : slid.sizes().eval();
  return coverageOf(
      {{tilted(0, 0) / kEach, "Tilt the handle 25° to the left, with the pins on the wall."},
       {tilted(1, 1) / kEach, "Tilt the handle 25° up, with the pins on the wall."},
       {tilted(0, 1) / kEach, "Tilt the handle 25° to the right, with the pins on the wall."},
       {tilted(1, 0) / kEach, "Tilt the handle 25° down, with the pins on the wall."},
       {span.x() / (kSlidShare * scene.wall.width), "Hold it square and slide it far to the side."},
       {span.y() / (kSlidShare * scene.wall.height), "Hold it square and slide it far up or down."}});
}

void fitWall(Postures postures, const Scene& scene, const Pose& seated, const Vec3& up,
             Calibration& calibration, Report& report) {
  const Pressings pressings(postures, calibration.sensor);
  const Rotation roughly = facing(pressings.push, up);
  // The parameters are the tip in B, the normal's slant from the mean force, and the plane's distance from
  // the seated body.
  const auto poses_of = [&](const Eigen::VectorXd& x) {
    const Rotation R_RW = facing(roughly * Vec3(1, x[3], x[4]), up);
    return std::pair{Pose{x.head<3>(), seated.orientation.conjugate() * R_RW},
                     Pose{seated.position + R_RW * Vec3(x[5], 0, 0), R_RW}};
  };
  const RobustFit fit = fitRobustly(Eigen::VectorXd::Zero(6), [&](const Eigen::VectorXd& x) {
    const auto [X_BP, X_RW] = poses_of(x);
    const Pose X_WR = X_RW.inverse();
    Eigen::MatrixXd heights(1, pressings.postures.size());
    for (int i = 0; i < heights.size(); ++i)
      heights(i) = lowestPoint(scene.plug, X_WR * pressings.postures[i].body * X_BP).x();
    return heights;
  });
  std::tie(calibration.plug_in_body, calibration.wall_in_room) = poses_of(fit.parameters);
  calibration.residuals.wall = fit.residual;

  report.require(
      "The pins' residual from the wall", fit.residual, 0.0005, kInMillimetres,
      "Keep the pins, and only them, on the wall's face. Check that the wall is flat and does not give, "
      "that the markers are firm, and that the scene has the real plug's pins.");
  constexpr double kAlikePostures = 10;  // errors last about a second
  report.require("The doubt in the tip",
                 std::sqrt(kAlikePostures * fit.covariance.diagonal().head<3>().sum()), 0.001, kInMillimetres,
                 "Tilt the handle further, up to 40°, and for longer.");
  report.require("The force's slant from the wall's normal", std::atan(fit.parameters.segment<2>(3).norm()),
                 fromDegrees(25), kInDegrees,
                 "The sensor's axes are wrong. Begin again with the turning in the air.");
  report.require("The tip's distance from the body", calibration.plug_in_body.position.norm(), 1,
                 kInMillimetres,
                 "Check that this is the holder's body, and that Motive's streaming scale is 1.");
  const Vec3 socket = socketOnWall(scene, calibration, seated);
  requireSocketDepth(scene, socket, report);
  calibration.wall_in_room = calibration.wall_in_room * Pose{sideways(socket - scene.toWall(Vec3::Zero()))};
  calibration.sensor.in_body.position = sensorPosition(pressings.postures, scene.plug, calibration);
}

}  // namespace blindplug
