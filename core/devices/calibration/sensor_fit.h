#pragma once

// The holder turned in free air. Only gravity acts, so the sensor reads  f = b + w R_FR (0, 0, −1)  and
// τ = τ_b + c × (f − b),  which gives its axes, its bias b, and the tool's weight w and centre of mass c.

#include "core/devices/calibration/posture.h"
#include "core/devices/calibration/report.h"

namespace blindplug {

/// Throws Error if the postures show that the up axis is set wrongly.
Coverage coverTurning(Postures postures);

/// Sets the sensor's mount, but for its position, and the residuals of force and torque.
void fitSensor(Postures postures, Calibration& calibration, Report& report);

}  // namespace blindplug
