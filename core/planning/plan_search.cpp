#include "core/planning/plan_search.h"

#include <bit>

namespace blindplug {
namespace {

struct RatedPlan {
  Plan plan;
  double rating = 0;  ///< less is better [m]
  double handicap = 1;
};

RatedPlan rated(const Outlook& outlook, Plan plan, double handicap) {
  constexpr double kPerCorner = 0.003;  // of the scale: more corners can fit the hypotheses' gaps
  const Forecast forecast = outlook.forecast(plan);
  plan.resize(forecast.corners);
  return {std::move(plan),
          handicap * (forecast.distance + kPerCorner * outlook.scale().y() * forecast.corners), handicap};
}

enum class PlanChange { MoveCorner, MoveLeg, MoveRest, AddCorner, DropCorner, GoOn };

Plan changed(Plan plan, const Vec3& scale, Random& random) {
  constexpr std::array kOdds{4.0, 2.0, 3.0, 2.0, 1.0, 1.0};
  constexpr double kFinest = 0.02;  // of the scale
  const auto change = static_cast<PlanChange>(random.pick(kOdds));
  const Vec3 size = scale * std::pow(kFinest, random.uniform());
  const Vec3 nudge = random.normal3().cwiseProduct(size);
  const auto corner = plan.begin() + static_cast<std::ptrdiff_t>(random.below(plan.size()));
  const auto move = [&](std::ptrdiff_t count) {
    std::for_each_n(corner, std::min(count, plan.end() - corner), [&](Vec3& place) { place += nudge; });
  };
  const bool room = plan.size() < Outlook::kMostCorners;
  if (change == PlanChange::AddCorner && room) {
    const Vec3 before = corner == plan.begin() ? Vec3::Zero() : *(corner - 1);
    plan.insert(corner, before + random.uniform() * (*corner - before) + nudge);
  } else if (change == PlanChange::GoOn && room) {
    plan.emplace_back(plan.back() + 2 * nudge);
  } else if (change == PlanChange::DropCorner && plan.size() > 1) {
    plan.erase(corner);
  } else if (change == PlanChange::MoveRest) {
    move(Outlook::kMostCorners);
  } else {
    move(change == PlanChange::MoveLeg ? 2 : 1);
  }
  return plan;
}

}  // namespace

Plan searchPlan(const Outlook& outlook, const Plan& so_far, const PlanBudget& budget, Random& random) {
  constexpr std::size_t kRunners = 8;
  // Left and right are often about as good, and turning from one to the other is pure loss.
  constexpr double kLoyalty = 0.92;
  std::vector<RatedPlan> field;
  field.reserve(budget.sketches + 1);
  if (!so_far.empty()) field.push_back(rated(outlook, so_far, kLoyalty));
  for (int i = 0; i < budget.sketches; ++i) field.push_back(rated(outlook, outlook.sketch(random), 1));

  std::size_t runners = std::min(kRunners, field.size());
  const std::size_t each_heat = static_cast<std::size_t>(budget.changes) / std::bit_width(runners);
  for (; runners > 0; runners /= 2) {
    std::ranges::stable_sort(field, {}, &RatedPlan::rating);
    field.resize(runners);
    for (std::size_t i = 0; i < each_heat; ++i) {
      RatedPlan& runner = field[i % runners];
      RatedPlan tried = rated(outlook, changed(runner.plan, outlook.scale(), random), runner.handicap);
      if (tried.rating < runner.rating) runner = std::move(tried);
    }
  }
  return field.front().plan;
}

}  // namespace blindplug
