#pragma once

#include "core/belief/most_likely_state.h"
#include "core/belief/point_mass_filter.h"
#include "core/scene/starts.h"
#include "core/sensing/sample.h"

namespace blindplug {

/// F, the belief as a policy sees it.
struct Features {
  using Vector = Eigen::Vector4d;

  Vec3 most_likely = Vec3::Zero();
  double entropy = 0;

  Vector vector() const { return {most_likely.x(), most_likely.y(), most_likely.z(), entropy}; }
};

/// All that a searcher knows at one moment, besides its own past.
struct Observation {
  Sample sample;
  Vec3 force = Vec3::Zero();  ///< averaged over 20 ms
  ContactReading reading;
  Features features;
  Moments belief;
  int contradictions = 0;  ///< runs of readings, so far, that no cell of the belief could explain
  int widenings = 0;       ///< those of them that lasted long enough to widen it
};

/// sample → contact reading → filter → features.
class Tracker {
 public:
  Tracker(const Scene& scene, const Prior& prior, Seed seed);

  const Observation& update(const Sample& sample);

  const Observation& observation() const { return observation_; }
  const MassGrid& belief() const { return filter_.belief(); }

 private:
  void measure(const Motion& motion);
  void summarize(const Vec3& displacement);

  ContactSensor sensor_;
  MotionModel motion_;
  PointMassFilter filter_;
  MostLikelyState most_likely_;
  Vec3 last_displacement_ = Vec3::Zero();
  UpdateResult last_result_ = UpdateResult::Applied;
  Observation observation_;
};

}  // namespace blindplug
