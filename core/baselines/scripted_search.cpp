#include "core/baselines/scripted_search.h"

#include "core/baselines/approach.h"
#include "core/baselines/region.h"

namespace blindplug {
namespace {

bool slidesFreely(const ContactReading& reading) {
  return reading.pressing() && !reading.atEdge();
}

}  // namespace

ScriptedSearch::ScriptedSearch(Pattern pattern, const Scene& scene, Seed seed)
    : pattern_(pattern), scene_(scene), homing_(scene, seed) {}

Vec3 ScriptedSearch::direction(const Observation& observation, const MassGrid& belief) {
  constexpr double kPatience = 8;  // several times what it takes to climb round the wall's side [s]
  const ContactReading& reading = observation.reading;
  const Vec3& moved = observation.sample.displacement;
  route_.advance(stage_ == Stage::Reaching ? moved : sideways(moved));
  stage_time_ += kSamplePeriod;
  off_face_for_ = slidesFreely(reading) || stage_ == Stage::Reaching ? 0 : off_face_for_ + kSamplePeriod;
  if (off_face_for_ > kPatience) enter(Stage::Homing);

  if (stage_ == Stage::Starting) start(belief.grid.bounds());
  if (stage_ == Stage::Sweeping) sweep(reading, belief);
  if (stage_ == Stage::Feeling) feel(reading, belief);
  if (stage_ == Stage::Reaching) reach(reading);
  return stage_ == Stage::Homing ? homing_.direction(observation, belief) : steer(observation);
}

/// The approach aims at the pattern's first corner.
void ScriptedSearch::start(const Box& prior) {
  const Moves moves = pattern_(scene_, faceOf(prior));
  const Vec2 shift = moves.empty() ? Vec2(-faceOf(prior).center()) : moves.front();
  enter(Stage::Reaching, guardedApproach(scene_, prior, shift));
}

void ScriptedSearch::reach(const ContactReading& reading) {
  if (reading.touching) {
    enter(Stage::Feeling);
  } else if (route_.done()) {
    enter(Stage::Homing);
  }
}

/// A plug that has slid off goes back until it meets the edge from outside, which tells which edge it was.
/// One that keeps sliding off has not been told, and would go on asking for ever.
void ScriptedSearch::feel(const ContactReading& reading, const MassGrid& belief) {
  constexpr double kPause = 0.2;     // [s]
  constexpr double kWayBack = 0.03;  // [m]
  constexpr int kMostSlides = 3;     // the wall's top, its side and the socket's face
  if (stage_time_ < kPause) return;
  const bool slid_off = std::exchange(was_sliding_, false) && !reading.touching;
  if (!slid_off) return layPattern(reading, likelyRegion(belief, scene_));
  if (++slides_off_ > kMostSlides) return enter(Stage::Homing);
  enter(Stage::Reaching, {-kWayBack * heading_});
}

void ScriptedSearch::sweep(const ContactReading& reading, const MassGrid& belief) {
  constexpr double kFlicker = 2.5 * kSamplePeriod;
  constexpr double kShrunk = 0.3;
  if (was_sliding_ && off_face_for_ > kFlicker) return enter(Stage::Feeling);
  const Rect region = likelyRegion(belief, scene_);
  const bool shrunk = (region.sizes().array() < kShrunk * laid_over_.sizes().array()).any();
  const bool back_on_face = !was_sliding_ && slidesFreely(reading);
  if (shrunk || back_on_face || route_.done()) layPattern(reading, region);
}

void ScriptedSearch::layPattern(const ContactReading& reading, const Rect& region) {
  Plan corners;
  for (const Vec2& move : pattern_(scene_, region)) corners.emplace_back(0, move.x(), move.y());
  enter(Stage::Sweeping, std::move(corners));
  if (route_.done()) enter(Stage::Homing);
  laid_over_ = region;
  was_sliding_ = slidesFreely(reading);
}

void ScriptedSearch::enter(Stage stage, Plan corners) {
  stage_ = stage;
  stage_time_ = 0;
  route_ = Route(std::move(corners));
}

Vec3 ScriptedSearch::steer(const Observation& observation) {
  const ContactReading& reading = observation.reading;
  const Vec3 inwards = -Vec3::UnitX();
  if (stage_ == Stage::Feeling) {
    // An edge is leant on. A face that has gone is reached after, which tells its end from a step down.
    const bool lost_face = was_sliding_ && !reading.touching;
    return slidesFreely(reading) || lost_face ? inwards : heading_;
  }
  heading_ = route_.heading();
  const bool before_wall = !reading.touching && observation.belief.mean.x() > scene_.wallBox().max().x();
  return stage_ == Stage::Sweeping && before_wall ? (heading_ + inwards / 2).normalized() : heading_;
}

}  // namespace blindplug
