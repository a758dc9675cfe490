#pragma once

#include "core/planning/climb.h"
#include "core/planning/excursion.h"
#include "core/planning/plan_search.h"
#include "core/planning/track.h"
#include "core/policies/policy.h"

namespace blindplug {

/// Plans in belief space from the scene's description, with no demonstrations. It follows the way that is
/// shortest in the mean over the belief, counting what each contact would reveal, and plans again on news.
/// Its effort is a count of forecasts, so a seed gives the same search however fast the computer is.
class Planner : public Policy {
 public:
  Planner(const Scene& scene, Seed seed);

  Vec3 direction(const Observation& observation, const MassGrid& belief) override;
  Plan plan() const override { return plan_; }

 private:
  enum class Stage { Flying, OnWall, OnSocket };

  struct Effort {
    int few = 0;  ///< hypotheses
    PlanBudget afresh;
    int many = 0;
    PlanBudget touch_up;
  };

  static Effort effortOf(Stage stage);

  void follow(const Vec3& displacement);
  void replan(const Observation& observation, const MassGrid& belief, bool news);
  Stage stageOf(const std::vector<Vec3>& hypotheses) const;
  std::vector<Vec3> hypothesize(const MassGrid& belief, int wanted);
  void improve(const std::vector<Vec3>& hypotheses, const PlanBudget& budget);

  Terrain terrain_;
  Socket socket_;
  Random random_;
  Track track_;
  Climb climb_;
  Excursion excursion_;

  Plan plan_;
  Stage stage_ = Stage::Flying;  ///< that the plan is for
  bool felt_ = false;            ///< a face or an edge, in the last sample
  double planned_entropy_ = 0;
  double until_review_ = 0;  ///< [m]
  int plan_age_ = 0;         ///< samples
};

}  // namespace blindplug
