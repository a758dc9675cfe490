#include "core/devices/calibration/sensor_fit.h"

#include <Eigen/SVD>

#include "core/devices/calibration/robust_fit.h"

namespace blindplug {
namespace {

constexpr double kLargestForceResidual = 0.1;  // a tenth of what counts as a touch [N]

/// Those in which the tool's inertia adds no more than a few per cent to its weight.
std::vector<Posture> calmOnes(Postures postures) {
  constexpr double kFastestTurn = 1.5;          // [rad/s]
  constexpr double kLargestAcceleration = 0.5;  // [m/s²]
  std::vector<Posture> calm;
  for (std::size_t i = 1; i + 1 < postures.size(); ++i) {
    const Pose& before = postures[i - 1].body;
    const Pose& after = postures[i + 1].body;
    const Vec3 bend = before.position + after.position - 2 * postures[i].body.position;
    if (postures[i].follows && postures[i + 1].follows &&
        bend.norm() < kLargestAcceleration * Posture::kDuration * Posture::kDuration &&
        before.orientation.angularDistance(after.orientation) < kFastestTurn * 2 * Posture::kDuration) {
      calm.push_back(postures[i]);
    }
  }
  return calm;
}

/// The directions of gravity in B that differ by 15° or more.
Eigen::Matrix3Xd distinctDowns(Postures postures) {
  const double alike = std::cos(fromDegrees(15));
  Eigen::Matrix3Xd downs(3, postures.size());
  Eigen::Index count = 0;
  for (const Posture& posture : postures) {
    const Vec3 down = posture.body.orientation.conjugate() * -Vec3::UnitZ();
    if (((down.transpose() * downs.leftCols(count)).array() < alike).all()) downs.col(count++) = down;
  }
  return downs.leftCols(count);
}

/// The variances of the columns along their principal axes, largest first.
Vec3 spreadOf(const Eigen::Matrix3Xd& points) {
  if (points.cols() == 0) return Vec3::Zero();
  const Eigen::Matrix3Xd centred = points.colwise() - points.rowwise().mean();
  return Eigen::JacobiSVD<Eigen::Matrix3d>(centred * centred.transpose() / points.cols()).singularValues();
}

/// The orthogonal Procrustes solution. A reflection is a sensor that reads every force the other way round.
SensorMount firstGuess(Postures postures) {
  Eigen::Matrix3Xd downs(3, postures.size());
  Eigen::Matrix3Xd forces(3, postures.size());
  for (int i = 0; i < std::ssize(postures); ++i) {
    downs.col(i) = postures[i].body.orientation.conjugate() * -Vec3::UnitZ();
    forces.col(i) = postures[i].wrench.force;
  }
  const Eigen::Matrix3Xd centred = downs.colwise() - downs.rowwise().mean();
  const Eigen::JacobiSVD<Eigen::Matrix3d> svd(forces * centred.transpose(),
                                              Eigen::ComputeFullU | Eigen::ComputeFullV);
  const Eigen::Matrix3d to_sensor = svd.matrixU() * svd.matrixV().transpose();
  SensorMount sensor;
  sensor.reversed = to_sensor.determinant() < 0;
  sensor.in_body.orientation = Rotation(Eigen::Matrix3d(to_sensor.transpose() * to_sensor.determinant()));
  sensor.weight = svd.singularValues().sum() / centred.squaredNorm();
  sensor.bias.force = (forces - sensor.weight * to_sensor * downs).rowwise().mean();
  return sensor;
}

/// Refines `sensor`, whose parameters `adjust` sets, until it predicts one `part` of the wrench.
template <typename Adjust>
double refine(SensorMount& sensor, Postures postures, Vec3 Wrench::*part, int parameters, Adjust adjust) {
  const RobustFit fit = fitRobustly(Eigen::VectorXd::Zero(parameters), [&](const Eigen::VectorXd& x) {
    const SensorMount tried = adjust(sensor, x);
    Eigen::MatrixXd errors(3, postures.size());
    for (int i = 0; i < errors.cols(); ++i)
      errors.col(i) = postures[i].wrench.*part - tried.inFreeAir(postures[i].body.orientation).*part;
    return errors;
  });
  sensor = adjust(sensor, fit.parameters);
  return fit.residual;
}

double fitForce(SensorMount& sensor, Postures postures) {
  sensor = firstGuess(postures);
  return refine(sensor, postures, &Wrench::force, 7, [](SensorMount mount, const Eigen::VectorXd& x) {
    mount.in_body.orientation = (mount.in_body.orientation * turnBy(x.head<3>())).normalized();
    mount.bias.force += x.segment<3>(3);
    mount.weight = std::abs(mount.weight + x[6]);
    return mount;
  });
}

double fitTorque(SensorMount& sensor, Postures postures) {
  return refine(sensor, postures, &Wrench::torque, 6, [](SensorMount mount, const Eigen::VectorXd& x) {
    mount.bias.torque = x.head<3>();
    mount.center_of_mass = x.tail<3>();
    return mount;
  });
}

double typicalError(Postures postures) {
  const SensorMount sensor = firstGuess(postures);
  std::vector<double> errors;
  for (const Posture& posture : postures) errors.push_back(forceInRoom(posture, sensor).norm());
  const auto median = errors.begin() + std::ssize(errors) / 2;
  std::ranges::nth_element(errors, median);
  return *median;
}

/// With the wrong up axis gravity lies along R's ±y, whichever of the two was chosen. It must be noticed
/// early, since no amount of turning about level axes would then seem enough.
void requireRightUpAxis(std::vector<Posture> postures) {
  const double as_set = typicalError(postures);
  for (Posture& posture : postures) posture.body = inRoom(posture.body, UpAxis::Y);
  if (as_set > kLargestForceResidual && as_set > 4 * typicalError(postures))
    throw Error(
        "The tool's weight pulls along the other up axis. Set the up axis as in Motive's streaming "
        "settings.");
}

}  // namespace

Coverage coverTurning(Postures postures) {
  constexpr double kDirections = 20;
  constexpr double kLeastVariance = 0.04;  // that of directions within 72° of one
  constexpr double kCalmPostures = 100;
  const std::vector<Posture> calm = calmOnes(postures);
  if (calm.size() >= kCalmPostures) requireRightUpAxis(calm);
  const Eigen::Matrix3Xd downs = distinctDowns(calm);
  Coverage coverage = coverageOf(
      {{downs.cols() / kDirections, "Keep turning it: nose up, nose down, and onto each side."},
       {spreadOf(downs).z() / kLeastVariance, "Turn it further, and about both of its level axes."},
       {calm.size() / kCalmPostures, "Keep turning it."}});
  if (postures.size() > 20 + 2 * calm.size()) coverage.hint = "Turn it more slowly and smoothly.";
  return coverage;
}

void fitSensor(Postures postures, Calibration& calibration, Report& report) {
  const std::vector<Posture> calm = calmOnes(postures);
  SensorMount& sensor = calibration.sensor;
  Residuals& residuals = calibration.residuals;
  residuals.force = fitForce(sensor, calm);
  residuals.torque = fitTorque(sensor, calm);

  report.require("The force residual", residuals.force, kLargestForceResidual, kInNewtons,
                 "Let nothing touch the plug or pull on it, not even a cable, and check that the markers "
                 "are firm and that Motive's ground plane is level.");
  report.require("The torque residual", residuals.torque, 0.01, kInNewtonMetres,
                 "Check that the plug is firm on the sensor, and that no cable pulls on it.");
  // Errors that come from a posture, such as a cable's pull, repeat with it: only distinct ones average out.
  const Eigen::Matrix3Xd downs = distinctDowns(calm);
  const double doubt =
      residuals.force / (sensor.weight * std::sqrt(3.0 * downs.cols() * spreadOf(downs).tail<2>().sum()));
  report.require("The doubt in the sensor's axes", std::atan(doubt), fromDegrees(3), kInDegrees,
                 "The tool is too light for gravity to show them, or this is not the holder's sensor. "
                 "Check the body and the box, or fix a small weight behind the plug for good.");
  report.require("The centre of mass's distance", sensor.center_of_mass.norm(), 0.5, kInMillimetres,
                 "Check the box's units of torque.");
  report.note("The tool's weight", sensor.weight, kInNewtons);
  report.note("The force bias", sensor.bias.force.norm(), kInNewtons);
}

}  // namespace blindplug
