#include "core/planning/slide.h"

#include "core/planning/leg.h"
#include "core/planning/lookalikes.h"

namespace blindplug {
namespace {

/// Summed over `places`. Whatever is left to costToGo is marked up, or a plan would put off the search for
/// ever in favour of a guess at it.
Forecast forecastOn(const Ground& ground, const std::vector<Vec2>& places, const Plan& plan) {
  constexpr double kAfterNews = 1.05;
  constexpr double kWithoutNews = 2;
  constexpr double kJustCrossed = 0.02;    // a rim so near is most likely the one that the plug came over [m]
  constexpr double kCrossingAgain = 0.05;  // [m]
  std::array<Lookalikes, 4> at_rim;
  Lookalikes no_wiser;
  double detours = 0;
  const auto stop = [&](const Leg<2>& leg, const Vec2& place) {
    if (const auto found = leg.entering(ground.target, place)) return found;
    const auto off = leg.leaving(ground.rim, place);
    if (!off) return off;
    const bool again = std::abs(leg.at(*off)[off->axis]) < kJustCrossed;
    (again ? no_wiser : at_rim.at(off->side())).add(place + leg.at(*off));
    detours += again ? kCrossingAgain : Ground::kSlip;
    return off;
  };
  Forecast total = runAlong<2>(plan, places, stop, [&](const Vec2& place) { no_wiser.add(place); });
  total.distance +=
      detours + kWithoutNews * no_wiser.cost(ground) + no_wiser.count() * ground.target.diagonal().norm() / 2;
  for (const Lookalikes& group : at_rim) total.distance += kAfterNews * group.cost(ground);
  return total;
}

Vec3 alongWall(const Vec2& way) {
  return {0, way.x(), way.y()};
}

}  // namespace

Slide::Slide(const Terrain& terrain, const std::vector<Vec3>& hypotheses)
    : terrain_(terrain), places_(terrain.grounds.size()), count_(static_cast<double>(hypotheses.size())) {
  constexpr double kInside = 0.0005;  // [m]
  for (const Vec3& p : hypotheses) {
    const int level = terrain.groundAt(p);
    const Ground& ground = terrain.grounds[level];
    const Vec2 place = keptWithin(widened(ground.rim, -kInside), p.tail<2>());
    if (level == Terrain::kWall || !ground.target.contains(place))
      places_[level].push_back(keptOutOf(ground.target, place));
  }
  main_ = static_cast<int>(std::ranges::max_element(places_, {}, &std::vector<Vec2>::size) - places_.begin());
  for (const Vec2& place : places_[main_]) doubt_.extend(place);
}

Forecast Slide::forecast(const Plan& plan) const {
  Forecast mean;
  for (std::size_t level = 0; level < places_.size(); ++level) {
    const Forecast part = forecastOn(terrain_.grounds[level], places_[level], plan);
    mean = {mean.distance + part.distance / count_, std::max(mean.corners, part.corners)};
  }
  return mean;
}

Plan Slide::sketch(Random& random) const {
  return random.uniform() < 0.5 ? sketchSweep(random) : sketchChase(random);
}

Vec3 Slide::scale() const {
  const Vec2 to_target = terrain_.grounds[main_].target.center() - doubt_.center();
  return Vec3(0, 1, 1) * (doubt_.diagonal().norm() + to_target.norm()) / 4;
}

/// A zigzag or a straight line along one axis that carries the whole doubt over the target, then back or on
/// to the rim.
Plan Slide::sketchSweep(Random& random) const {
  const Ground& ground = terrain_.grounds[main_];
  const int axis = static_cast<int>(random.below(2));
  const Vec2 forwards = Vec2::Unit(axis) * std::copysign(1, random.normal());
  const Vec2 across = Vec2::Unit(1 - axis);
  const Vec2 to_target = ground.target.center() - doubt_.center();
  const Vec2 excess = (doubt_.sizes() - ground.target.sizes()).cwiseMax(0) / 2;
  const auto corner = [&](double along, double aside) {
    return alongWall(along * forwards + (to_target.dot(across) + aside) * across);
  };
  const double first = to_target.dot(forwards) - excess[axis];
  const double last = to_target.dot(forwards) + excess[axis];
  const double pitch = random.uniform(0.4, 1.2) * ground.target.sizes()[axis];
  double swing = std::copysign(random.uniform(0.5, 1), random.normal()) * excess.dot(across);

  Plan plan;
  double along = std::clamp(0.0, first, last);
  for (; (along < last + pitch || plan.size() < 2) && plan.size() + 1 < kMostCorners; along += pitch) {
    swing = -swing;
    plan.push_back(corner(along, swing));
  }
  if (random.uniform() < 0.3) plan = {corner(along, swing)};
  plan.push_back(corner(random.uniform() < 0.5 ? first : ground.rim.sizes()[axis], 0));
  return plan;
}

/// Brings a few hypotheses to the target, one after another.
Plan Slide::sketchChase(Random& random) const {
  constexpr int kLegs = 4;
  const std::vector<Vec2>& places = places_[main_];
  Plan plan(kLegs);
  for (Vec3& corner : plan)
    corner = alongWall(terrain_.grounds[main_].target.center() - places[random.below(places.size())]);
  return plan;
}

}  // namespace blindplug
