#include "core/devices/files/traces.h"

#include "core/devices/files/overlap.h"

namespace blindplug {

Traces tracesOf(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches) {
  constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();
  constexpr std::size_t kReach = 2;  // samples to either side, against the tracker's jitter
  const std::vector<Reading> bodies = resample(poses, {}, 0, {0, poses.back().time});
  Traces traces{std::vector(bodies.size(), kUnknown), {}};
  for (std::size_t i = kReach; i + kReach < bodies.size(); ++i) {
    const std::optional<Pose>& before = bodies[i - kReach].body;
    const std::optional<Pose>& after = bodies[i + kReach].body;
    if (before && after)
      traces.speed[i] = (after->position - before->position).norm() * kSampleRate / (2 * kReach);
  }
  std::optional<Wrench> first;
  for (const auto& [body, wrench] : resample({}, wrenches, 0, {0, wrenches.back().time})) {
    if (!first) first = wrench;
    traces.force.push_back(wrench ? (wrench->force - first->force).norm() : kUnknown);
  }
  return traces;
}

}  // namespace blindplug
