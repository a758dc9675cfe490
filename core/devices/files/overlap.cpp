#include "core/devices/files/overlap.h"

#include <algorithm>
#include <numeric>

#include "core/devices/resampler.h"

namespace blindplug {
namespace {

/// Hands over as much of the stream as the next reading needs.
template <typename Value>
void feed(Resampler& resampler, std::span<const Timed<Value>>& rest, double offset) {
  std::size_t count = 0;
  while (count < rest.size() && rest[count].time + offset <= resampler.due()) ++count;
  for (const auto& [time, value] : rest.first(std::min(count + 1, rest.size())))
    resampler.add(Timed<Value>{time + offset, value});
  rest = rest.subspan(count);
}

template <typename Value>
Flaws flawsOf(std::span<const Timed<Value>> stream, double offset, const Overlap& overlap,
              std::optional<Value> Reading::*member) {
  Flaws flaws;
  for (std::size_t i = 0; i < overlap.readings.size(); ++i) {
    if (overlap.readings[i].*member) continue;
    const double end = overlap.span.from + static_cast<double>(i) * kSamplePeriod;
    if (i == 0 || overlap.readings[i - 1].*member) flaws.gaps.push_back({end - kSamplePeriod, end});
    flaws.gaps.back().to = end;
  }
  const double shortest_hole = std::max(1.75 * usualStep(stream), kSamplePeriod);
  for (std::size_t i = 1; i < stream.size(); ++i) {
    const double step = stream[i].time - stream[i - 1].time;
    const bool inside =
        stream[i].time + offset > overlap.span.from && stream[i - 1].time + offset < overlap.span.to;
    if (inside && stream[i].value && stream[i - 1].value && step > shortest_hole &&
        step <= Resampler::kLongestBridge)
      ++flaws.bridged_holes;
  }
  return flaws;
}

}  // namespace

std::vector<Reading> resample(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches,
                              double offset, TimeSpan span) {
  constexpr double kRoundingSlack = 1e-7;  // [s]
  std::vector<Reading> readings;
  for (Resampler resampler(span.from); resampler.due() <= span.to + kRoundingSlack;) {
    feed(resampler, poses, 0);
    feed(resampler, wrenches, offset);
    readings.push_back(resampler.next());
  }
  return readings;
}

template <typename Value>
double usualStep(std::span<const Timed<Value>> stream) {
  std::vector<double> steps;
  for (std::size_t i = 1; i < stream.size(); ++i) steps.push_back(stream[i].time - stream[i - 1].time);
  if (steps.empty()) return 0;
  const auto middle = steps.begin() + std::ssize(steps) / 2;
  std::ranges::nth_element(steps, middle);
  return *middle;
}

template double usualStep(std::span<const TimedPose>);
template double usualStep(std::span<const TimedWrench>);

double Flaws::gapTime() const {
  return std::transform_reduce(gaps.begin(), gaps.end(), 0.0, std::plus(), std::mem_fn(&TimeSpan::length));
}

Overlap overlapOf(std::span<const TimedPose> poses, std::span<const TimedWrench> wrenches, double offset,
                  TimeSpan wanted) {
  Overlap overlap;
  if (poses.empty() || wrenches.empty()) return overlap;
  overlap.span = {std::max({wanted.from, poses.front().time, wrenches.front().time + offset}),
                  std::min({wanted.to, poses.back().time, wrenches.back().time + offset})};
  overlap.readings = resample(poses, wrenches, offset, overlap.span);
  overlap.of_poses = flawsOf(poses, 0, overlap, &Reading::body);
  overlap.of_wrenches = flawsOf(wrenches, offset, overlap, &Reading::wrench);
  return overlap;
}

}  // namespace blindplug
