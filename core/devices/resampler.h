#pragma once

#include <deque>

#include "core/devices/readings.h"

namespace blindplug {

/// Turns a stream of poses and a stream of wrenches, each at any rate, into readings at 100 Hz.
///
/// A pose is interpolated; a wrench is the mean of those in the period, or interpolated if there are none. A
/// period that a message without a value touches is a gap, and so is one in a silence longer than
/// `kLongestBridge`.
/// A pose that no hand could have reached, as when a tracker takes other markers for the body's, has no
/// value; nor have those that follow, until the body is back near where it was or a second has passed.
class Resampler {
 public:
  static constexpr double kLongestBridge = 0.06;  ///< [s]

  /// The first reading is for the period that ends at `first_time`.
  explicit Resampler(double first_time) : first_time_(first_time) {}

  /// Messages come in order of time; one that does not is ignored.
  void add(const TimedPose& pose);
  void add(const TimedWrench& wrench);

  /// When the next reading's period ends.
  double due() const { return first_time_ + static_cast<double>(taken_) * kSamplePeriod; }
  /// Whether both streams have reached `due()`, so that waiting cannot change the next reading.
  bool ready() const;
  /// The reading at `due()`, from what has been added so far. Messages that no later reading needs are
  /// dropped.
  Reading next();

 private:
  bool reachable(double time, const Pose& pose) const;

  double first_time_;
  TimedPose believed_;  ///< the last pose that was
  bool glitching_ = false;
  std::int64_t taken_ = 0;
  std::deque<TimedPose> poses_;
  std::deque<TimedWrench> wrenches_;
};

}  // namespace blindplug
