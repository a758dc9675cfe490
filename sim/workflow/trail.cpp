#include "sim/workflow/trail.h"

#include <span>

#include "core/workspace/recording.h"

namespace blindplug {

void Trail::extend(const Vec3& position) {
  // The last point always follows the plug, and is left behind once it is far enough from the one before.
  const auto spacing = static_cast<float>(std::clamp(position.norm() / 20, 0.0005, 0.005));
  const std::size_t count = points_.size();
  if (count >= 2 && (points_[count - 1] - points_[count - 2]).norm() < spacing) points_.pop_back();
  points_.emplace_back(position.cast<float>());
}

Trail trailOf(const Workspace& workspace, const Demonstration& demonstration) {
  Trail trail;
  const std::vector<Frame> frames = readFrames(workspace, demonstration);
  const int first = demonstration.firstKept();
  trail.extend(first == 0 ? demonstration.trial.start.position : frames[first - 1].truth.position);
  for (const Frame& frame : std::span(frames).subspan(first)) trail.extend(frame.truth.position);
  return trail;
}

}  // namespace blindplug
