#pragma once

#include "core/devices/readings.h"
#include "core/episode/holder.h"
#include "core/scene/clearance.h"
#include "core/sensing/calibration.h"

namespace blindplug {

/// X_RB in the first reading that has it. Throws Cancelled if the readings end before.
Pose firstTracked(const ReadingSource& readings);

/// The reading from which `calibration` made `plug`, whose pose is X_SP and whose wrench is in P.
Reading uncalibrated(const Reading& plug, const Calibration& calibration, const Scene& scene);

/// Turns a real holder's readings into frames in S. The tracked position goes into the truth; the sample gets
/// only its change.
class FrameMaker {
 public:
  /// `first` is X_RB where the episode starts. Throws Error if that is nowhere near the socket.
  FrameMaker(const Scene& scene, const Calibration& calibration, const Pose& first);

  /// The plug's position in S: at the start, and then where it was last seen.
  const Vec3& position() const { return last_.truth.position; }

  Frame next(const Reading& reading);

 private:
  Pose plugAt(const Pose& X_RB) const;
  Wrench wrenchOnPlug(const Wrench& reading, const Pose& X_RB) const;

  Calibration calibration_;
  Pose room_in_socket_;  ///< X_SR
  Box socket_;
  PlugSurface plug_;
  Frame last_;
};

}  // namespace blindplug
