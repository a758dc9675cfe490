#include "core/devices/files/offset_estimate.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/devices/files/correlation.h"
#include "core/devices/files/overlap.h"

namespace blindplug {
namespace {

/// How a cue's signals are made. Second differences drop bias and steady motion. What is left points the same
/// way in the body's axes as in the sensor's, but for the unknown turn between them.
struct Recipe {
  Cue cue;
  Eigen::Index stride;  ///< of the differences [samples]
  double clipped_from;  ///< the quantile of size beyond which a sample counts no more
  Eigen::Index reach;   ///< within which other peaks are side lobes, not rivals [samples]
};

constexpr std::array kRecipes{Recipe{Cue::Contacts, 1, 0.98, 30}, Recipe{Cue::Weight, 8, 0.7, 60}};

/// s(i + stride) − s(i − stride), and NaN at the ends.
Signal difference(const Signal& signal, Eigen::Index stride) {
  const Eigen::Index inner = signal.cols() - 2 * stride;
  Signal change = Signal::Constant(3, signal.cols(), NAN);
  change.middleCols(stride, inner) = signal.rightCols(inner) - signal.leftCols(inner);
  return change;
}

Signal secondDifference(const Signal& signal, const Recipe& recipe) {
  return difference(difference(signal, recipe.stride), recipe.stride);
}

/// With zeros for what is unknown, and no sample large enough to decide alone.
Signal tamed(Signal signal, const Recipe& recipe) {
  signal = signal.array().isNaN().select(0, signal);
  Eigen::VectorXd sizes = signal.colwise().norm();
  std::sort(sizes.begin(), sizes.end());
  const auto known = std::upper_bound(sizes.begin(), sizes.end() - 1, 0.0);
  const double largest =
      known[static_cast<Eigen::Index>(recipe.clipped_from * static_cast<double>(sizes.end() - known))];
  for (auto sample : signal.colwise()) sample = atMost(sample, largest);
  return signal;
}

Signal motionSignal(const std::vector<Reading>& readings, const Recipe& recipe) {
  Signal values = Signal::Constant(3, std::ssize(readings), NAN);
  for (Eigen::Index i = 0; i < values.cols(); ++i) {
    if (const auto& X_RB = readings[i].body)
      values.col(i) =
          recipe.cue == Cue::Weight ? X_RB->orientation.conjugate() * Vec3::UnitZ() : X_RB->position;
  }
  if (recipe.cue == Cue::Weight) return tamed(secondDifference(values, recipe), recipe);
  // A stop is a step in both velocity and force, so those two are matched.
  Signal jerk = secondDifference(difference(values, 1), recipe);
  for (Eigen::Index i = 0; i < jerk.cols(); ++i)
    jerk.col(i) = readings[i].body.value_or(Pose()).orientation.conjugate() * Vec3(jerk.col(i));
  return tamed(jerk, recipe);
}

Signal forceSignal(const std::vector<Reading>& readings, const Recipe& recipe) {
  Signal forces = Signal::Constant(3, std::ssize(readings), NAN);
  for (Eigen::Index i = 0; i < forces.cols(); ++i) {
    if (readings[i].wrench) forces.col(i) = readings[i].wrench->force;
  }
  return tamed(secondDifference(forces, recipe), recipe);
}

/// Every other second of the signal.
Signal halfOf(Signal signal, int half) {
  for (Eigen::Index i = 0; i < signal.cols(); ++i) {
    if (i / kSampleRate % 2 != half) signal.col(i).setZero();
  }
  return signal;
}

struct Peak {
  double lag = 0;  ///< [samples]
  double height = 0;
  double rival = 0;
};

/// Chance agreement falls with the root of the overlap, so peaks are compared with that allowed for.
Peak bestLag(const Signal& motion, const Signal& force, Eigen::Index reach) {
  const std::vector<double> agreement = agreementByLag(motion, force);
  const Eigen::Index shorter = std::min(motion.cols(), force.cols());
  const Eigen::Index lags = std::ssize(agreement);
  const auto weight = [&](Eigen::Index j) { return std::sqrt(std::min({j + 1, lags - j, shorter})); };
  const auto merit = [&](Eigen::Index j) { return agreement[j] * weight(j); };
  std::vector<Eigen::Index> peaks;
  for (Eigen::Index j = shorter / 2; j < lags - shorter / 2; ++j) {
    if (agreement[j] > agreement[j - 1] && agreement[j] >= agreement[j + 1]) peaks.push_back(j);
  }
  if (peaks.empty()) return {};
  const Eigen::Index top = std::ranges::max(peaks, {}, merit);
  const double rise = agreement[top] - agreement[top - 1];
  const double fall = agreement[top] - agreement[top + 1];
  const double vertex = (rise - fall) / (2 * (rise + fall));  // of the parabola through the three
  Peak peak{static_cast<double>(top - (force.cols() - 1)) + vertex, agreement[top], 0};
  for (const Eigen::Index other : peaks) {
    if (std::abs(other - top) > reach) peak.rival = std::max(peak.rival, merit(other) / weight(top));
  }
  return peak;
}

}  // namespace

bool OffsetEstimate::sure() const {
  constexpr double kWidestSpread = 0.03;  // [s]
  constexpr double kClearLead = 1.5;
  // Fisher's transformation makes a lead among high correlations count for more.
  const auto fisher = [](double correlation) { return std::atanh(std::min(correlation, 0.9999)); };
  return spread <= kWidestSpread && fisher(agreement) >= kClearLead * fisher(rival);
}

std::optional<OffsetEstimate> estimateOffset(std::span<const TimedPose> poses,
                                             std::span<const TimedWrench> wrenches,
                                             const std::stop_token& stop) {
  constexpr double kShortest = 2;  // so that each half has a second [s]
  if (poses.empty() || wrenches.empty() || std::min(poses.back().time, wrenches.back().time) < kShortest)
    return std::nullopt;
  const std::vector<Reading> bodies = resample(poses, {}, 0, {0, poses.back().time});
  const std::vector<Reading> forces = resample({}, wrenches, 0, {0, wrenches.back().time});
  // A reading's force is a mean over the period before it, and so stands for an earlier time.
  const double mean_delay = std::max(kSamplePeriod - usualStep(wrenches), 0.0) / 2;
  const auto merit = [](const OffsetEstimate& estimate) {
    return std::pair(estimate.sure(), estimate.agreement - estimate.rival);
  };

  std::optional<OffsetEstimate> best;
  for (const Recipe& recipe : kRecipes) {
    const Signal motion = motionSignal(bodies, recipe);
    const Signal force = forceSignal(forces, recipe);
    const Peak peak = bestLag(motion, force, recipe.reach);
    if (peak.height == 0) continue;
    const double to_the_millisecond = std::round((peak.lag * kSamplePeriod + mean_delay) * 1000) / 1000;
    OffsetEstimate estimate{to_the_millisecond, recipe.cue, peak.height, peak.rival, 0};
    for (const int half : {0, 1}) {
      throwIfCancelled(stop);
      estimate.spread = std::max(
          estimate.spread,
          std::abs(bestLag(halfOf(motion, half), force, recipe.reach).lag - peak.lag) * kSamplePeriod);
    }
    if (!best || merit(estimate) > merit(*best)) best = estimate;
  }
  return best;
}

}  // namespace blindplug
