#pragma once

#include <map>

#include "core/base/json_reader.h"
#include "core/scene/scene.h"
#include "core/sensing/sample.h"

namespace blindplug {

/// How the force sensor sits in the holder, and what it reads when nothing is touched.
struct SensorMount {
  Pose in_body;  ///< X_BF
  /// It is mounted with its tool face towards the hand, so it reads the opposite of the plug's load.
  bool reversed = false;
  Wrench bias;                         ///< in F, as it is read
  double weight = 0;                   ///< of all that lies beyond the sensor [N]
  Vec3 center_of_mass = Vec3::Zero();  ///< of the same, in F

  /// What it reads, in F and about F's origin, when the holder is turned to R_RB and touches nothing.
  Wrench inFreeAir(const Rotation& R_RB) const;
  /// What touches the plug, in B's axes and about B's origin, given what the sensor reads.
  Wrench load(const Wrench& reading, const Rotation& R_RB) const;
};

/// Root mean squares of what each fit left unexplained. Zero where nothing was fitted.
struct Residuals {
  double force = 0;   ///< in free air [N]
  double torque = 0;  ///< in free air [N m]
  double wall = 0;    ///< of the pin tips from the wall's face [m]
  double edges = 0;   ///< of the holder from the wall's edges [m]
};

/// What ties a real holder's readings to the scene. The default takes the tracked body and the sensor to be
/// the plug itself, and the room to be the wall.
struct Calibration {
  Pose plug_in_body;  ///< X_BP
  SensorMount sensor;
  Pose wall_in_room;  ///< X_RW
  /// Where each scene's socket was found: S's origin in W, by the scene's name.
  std::map<std::string, Vec3> sockets;
  Residuals residuals;
  bool emulated = false;  ///< it is the emulator's, and fits no real holder

  /// X_RS. A socket that was not measured is taken to be where its scene puts it.
  Pose socketInRoom(const Scene& scene) const;
};

Calibration readCalibration(const JsonReader& json);
Json toJson(const Calibration& calibration);

/// Throws Error.
Calibration loadCalibration(const std::filesystem::path& path);

}  // namespace blindplug
