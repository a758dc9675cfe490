#pragma once

// The holder kept still for a moment: pushed home in a socket, or in free air.

#include "core/devices/calibration/posture.h"
#include "core/devices/calibration/report.h"

namespace blindplug {

Coverage coverSeated(Postures postures, const SensorMount& sensor);
/// X_RB with the plug pushed home, from postures that cover it.
Pose fitSeated(Postures postures, const SensorMount& sensor, Report& report);

/// Where the seated plug puts S's origin in W. The wall's pose and the plug's must be known.
Vec3 socketOnWall(const Scene& scene, const Calibration& calibration, const Pose& seated);
/// Refuses a socket that is not where the scene has it, since the filter believes the scene.
void requireSocketDepth(const Scene& scene, const Vec3& measured, Report& report);
void placeSocket(const Scene& scene, const Pose& seated, Calibration& calibration, Report& report);

Coverage coverAtRest(Postures postures, const Scene& scene, const Calibration& calibration);
void fitBias(Postures postures, SensorMount& sensor, Report& report);

}  // namespace blindplug
