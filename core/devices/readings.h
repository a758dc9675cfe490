#pragma once

// What a real holder's devices say, live or from a file, before any calibration.

#include <functional>
#include <optional>

#include "core/base/names.h"
#include "core/sensing/sample.h"

namespace blindplug {

/// Which way is up in the tracker's world. Neither a frame nor an export says.
enum class UpAxis { Y, Z };

template <>
inline constexpr auto kNames<UpAxis> = std::to_array<Named<UpAxis>>({{UpAxis::Y, "y"}, {UpAxis::Z, "z"}});

/// X_RB, from the body's pose in the tracker's world. Only the world turns, by 90° about x, so offsets in the
/// body stay valid.
inline Pose inRoom(const Pose& tracked, UpAxis up) {
  const double half = std::sqrt(0.5);
  return up == UpAxis::Z ? tracked : Pose{Vec3::Zero(), Rotation(half, half, 0, 0)} * tracked;
}

inline Wrench between(const Wrench& from, const Wrench& to, double fraction) {
  return {from.force + fraction * (to.force - from.force),
          from.torque + fraction * (to.torque - from.torque)};
}

/// One message of a stream. It has no value if the body was not tracked, or the sensor saturated or faulty.
template <typename Value>
struct Timed {
  double time = 0;  ///< on the clock that both streams share [s]
  std::optional<Value> value;
};

using TimedPose = Timed<Pose>;      ///< X_RB, with a unit quaternion
using TimedWrench = Timed<Wrench>;  ///< in F and about its origin [N, N m]

/// Both streams in one sample period. Either may be a gap.
struct Reading {
  std::optional<Pose> body;      ///< X_RB at the period's end
  std::optional<Wrench> wrench;  ///< its mean over the period, in F
};

/// Gives one reading after another at 100 Hz, waiting for each if need be, and nothing once it has no more.
using ReadingSource = std::function<std::optional<Reading>()>;

}  // namespace blindplug
