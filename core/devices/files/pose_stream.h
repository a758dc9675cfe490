#pragma once

#include "core/devices/files/recorded_file.h"

namespace blindplug {

/// A body's motion as the tracker measured it.
struct PoseStream {
  std::vector<TimedPose> poses;  ///< X_RB
  std::int64_t repeats = 0;      ///< rows that repeated a slow tracker's last pose, now interpolated
  std::int64_t frozen = 0;       ///< rows that repeated a lost body's last pose, now gaps
};

/// How many rows have exactly the pose of the row before.
std::size_t repeatedRows(const RecordedBody& body);

/// Converts one of the file's bodies to metres in the room, and resolves its repeated poses.
///
/// A logger that is faster than its tracker repeats each pose until the next, and many a driver repeats the
/// last pose of a body that it has lost. A long run of repeats may also be a body at rest, so it becomes a
/// gap only if it ends in a jump, or if the tracker is too noisy ever to repeat itself.
PoseStream posesInRoom(const RecordedFile& file, const RecordedBody& body, UpAxis up);

}  // namespace blindplug
