#pragma once

// The holder's shaft slid along the wall's top edge and a side edge. Its axis then passes one radius from the
// edge, which gives the wall's roll and, with the scene's width and height, its centre.

#include "core/devices/calibration/posture.h"
#include "core/devices/calibration/report.h"

namespace blindplug {

/// The calibration has the plug and the wall's plane.
Coverage coverEdges(Postures postures, const Scene& scene, const Calibration& calibration);

/// Turns and moves the wall within its plane.
void fitEdges(Postures postures, const Scene& scene, Calibration& calibration, Report& report);

}  // namespace blindplug
