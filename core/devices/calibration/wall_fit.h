#pragma once

// The pins rocked and slid on the wall. Three pins have no one point to pivot on, but in every posture the
// lowest of their round tips lies on the wall's plane. Tilting gives the plug's tip in the body; sliding
// gives the plane. The plug's axes come from the seated posture, in which they are the wall's.

#include "core/devices/calibration/posture.h"
#include "core/devices/calibration/report.h"

namespace blindplug {

/// `seated` is X_RB with the plug pushed home.
Coverage coverWall(Postures postures, const Scene& scene, const SensorMount& sensor, const Pose& seated);

/// Sets the plug's pose in the body, the sensor's position, and the wall's plane. Within that plane the
/// wall's z is made to point along `up`, and its origin put where the socket and the scene imply.
void fitWall(Postures postures, const Scene& scene, const Pose& seated, const Vec3& up,
             Calibration& calibration, Report& report);

}  // namespace blindplug
