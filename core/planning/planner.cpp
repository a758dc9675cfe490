#include "core/planning/planner.h"

#include "core/belief/entering.h"
#include "core/control/following.h"
#include "core/planning/flight.h"
#include "core/planning/hypotheses.h"
#include "core/planning/slide.h"

namespace blindplug {
namespace {

template <typename Holds>
bool mostly(const std::vector<Vec3>& hypotheses, const Holds& holds) {
  return 2 * std::ranges::count_if(hypotheses, holds) > std::ssize(hypotheses);
}

/// How near a corner counts as reached, for a plug that goes `step` in a sample [m].
double cornerReach(const Vec3& step) {
  constexpr double kLeast = 0.0003;  // [m]
  constexpr double kLead = 5;        // steps: the holder lags, and would circle a corner that it had to hit
  return kLeast + kLead * step.norm();
}

/// Whether pushing towards the socket would keep a plug at `p` on the wall, or bring it back up an edge.
bool withinReach(const Terrain& terrain, const Vec3& p) {
  constexpr double kReach = 0.03;  // [m]
  Box table_front = terrain.table_block;
  table_front.min().x() = table_front.max().x();
  return std::min({terrain.wall_block.exteriorDistance(p), table_front.exteriorDistance(p),
                   terrain.socket_block.exteriorDistance(p)}) < kReach;
}

}  // namespace

Planner::Planner(const Scene& scene, Seed seed)
    : terrain_(scene), socket_(scene.socket), random_(seed, Stream::Agent) {}

Vec3 Planner::direction(const Observation& observation, const MassGrid& belief) {
  constexpr double kNews = 0.5;      // a change of entropy [nats]
  constexpr int kLeastPause = 10;    // samples, before a plan that has run out is replaced
  constexpr double kInwards = 0.01;  // [m]
  track_.note(observation);
  climb_.note(observation);
  follow(observation.sample.displacement);
  const bool felt_before =
      std::exchange(felt_, observation.reading.pressing() || observation.reading.atEdge());
  if (const std::optional<Vec3> away = excursion_.next(observation, random_)) {
    plan_.clear();
    return *away;
  }

  ++plan_age_;
  const bool news = (plan_.empty() && plan_age_ > kLeastPause) ||
                    (stage_ == Stage::Flying && felt_ && !felt_before) ||
                    std::abs(observation.features.entropy - planned_entropy_) > kNews;
  if (pinsPastMouths(socket_, observation.belief)) {
    plan_.clear();
  } else if (news || until_review_ <= 0) {
    replan(observation, belief, news);
  }
  if (!plan_.empty()) return plan_.front().normalized();
  return -(sideways(observation.belief.mean) + kInwards * Vec3::UnitX()).normalized();
}

void Planner::follow(const Vec3& displacement) {
  const Vec3 moved = stage_ == Stage::Flying ? displacement : sideways(displacement);
  until_review_ -= displacement.norm();
  moveAlong(plan_, moved, cornerReach(moved));
}

// Fresh plans are sought on few hypotheses, and the winner is then touched up on many: it has partly won by
// threading the gaps between the few.
void Planner::replan(const Observation& observation, const MassGrid& belief, bool news) {
  constexpr double kLeastReview = 0.003;  // [m]
  constexpr double kReviewShare = 0.5;    // of the belief's size
  const Moments& moments = observation.belief;
  plan_age_ = 0;
  planned_entropy_ = observation.features.entropy;
  until_review_ = std::max(
      kLeastReview, kReviewShare * std::sqrt(moments.covariance.trace() + moments.mean.squaredNorm() / 4));

  const std::vector<Vec3> few = hypothesize(belief, effortOf(stage_).few);
  const Stage before = std::exchange(stage_, stageOf(few));
  if ((stage_ == Stage::Flying) != (before == Stage::Flying)) plan_.clear();
  const bool against_socket = stage_ == Stage::OnWall && mostly(few, [&](const Vec3& p) {
                                constexpr double kAgainst = 0.006;  // [m]
                                return terrain_.wall().target.exteriorDistance(p.tail<2>()) < kAgainst;
                              });
  if (const std::optional<Vec3> way = against_socket ? climb_.way(moments) : std::nullopt) {
    plan_ = {*way};
    return;
  }
  const Effort effort = effortOf(stage_);
  if (news || plan_.empty()) improve(few, effort.afresh);
  if (!plan_.empty()) improve(hypothesize(belief, effort.many), effort.touch_up);
  moveAlong(plan_, Vec3::Zero(), cornerReach(observation.sample.displacement));
}

Planner::Effort Planner::effortOf(Stage stage) {
  if (stage == Stage::Flying) return {500, {48, 2000}, 2500, {0, 300}};
  if (stage == Stage::OnWall) return {400, {48, 1500}, 1500, {0, 150}};
  return {200, {48, 400}, 200, {0, 40}};
}

Planner::Stage Planner::stageOf(const std::vector<Vec3>& hypotheses) const {
  const bool landed = (felt_ || stage_ != Stage::Flying) &&
                      mostly(hypotheses, [&](const Vec3& p) { return withinReach(terrain_, p); });
  if (!landed) return Stage::Flying;
  return mostly(hypotheses, [&](const Vec3& p) { return terrain_.groundAt(p) != Terrain::kWall; })
             ? Stage::OnSocket
             : Stage::OnWall;
}

/// Those that the track rules out are left out, unless that is nearly all: then the track is wrong.
std::vector<Vec3> Planner::hypothesize(const MassGrid& belief, int wanted) {
  constexpr double kLeastShare = 0.15;
  const auto ruled_out = [&](const Vec3& p) { return track_.rulesOut(terrain_, p); };
  std::vector<Vec3> all = drawHypotheses(belief, wanted, random_);
  const double share = 1 - static_cast<double>(std::ranges::count_if(all, ruled_out)) / wanted;
  if (share < kLeastShare || share == 1) return all;
  std::vector<Vec3> fitting = drawHypotheses(belief, static_cast<int>(wanted / share), random_);
  std::erase_if(fitting, ruled_out);
  return fitting.empty() ? all : fitting;
}

void Planner::improve(const std::vector<Vec3>& hypotheses, const PlanBudget& budget) {
  if (stage_ == Stage::Flying) {
    plan_ = searchPlan(Flight(terrain_, hypotheses), plan_, budget, random_);
    return;
  }
  const Slide slide(terrain_, hypotheses);
  plan_ = slide.arrived() ? Plan() : searchPlan(slide, plan_, budget, random_);
}

}  // namespace blindplug
