#include "core/belief/tracker.h"

namespace blindplug {

Tracker::Tracker(const Scene& scene, const Prior& prior, Seed seed)
    : sensor_(scene.friction),
      motion_(scene.noise.assumed_drift),
      filter_(scene, prior.box),
      most_likely_(scene, prior.first_guess, seed) {
  summarize(Vec3::Zero());
}

const Observation& Tracker::update(const Sample& sample) {
  observation_.sample = sample;
  observation_.reading = sample.gap == Gap::None ? sensor_.update(sample.wrench.force) : sensor_.skip();
  observation_.force = sensor_.averageForce();

  const Motion motion =
      motion_.next(sample.displacement + sample.unseen_shift, observation_.reading.pressing());
  filter_.predict(motion);
  // A gap is not "feeling nothing": that would rule out every place where the plug touches something.
  if (sample.gap == Gap::None) measure(motion);
  summarize(motion.displacement);
  return observation_;
}

void Tracker::measure(const Motion& motion) {
  // The reading averages this sample and the one before.
  Box recent_path(Vec3::Zero());
  recent_path.extend(-motion.displacement).extend(-motion.displacement - last_displacement_);
  last_displacement_ = motion.displacement;
  const UpdateResult result =
      filter_.update({observation_.reading, observation_.sample.orientation, recent_path});
  if (result != last_result_) {
    observation_.contradictions += result == UpdateResult::Contradicted ? 1 : 0;
    observation_.widenings += result == UpdateResult::Widened ? 1 : 0;
  }
  last_result_ = result;
}

void Tracker::summarize(const Vec3& displacement) {
  observation_.features = {
      most_likely_.update(displacement, observation_.reading.pressing(), filter_.belief()),
      filter_.entropy()};
  observation_.belief = {filter_.mean(), filter_.covariance()};
}

}  // namespace blindplug
