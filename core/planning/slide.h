#pragma once

#include "core/planning/outlook.h"
#include "core/planning/terrain.h"

namespace blindplug {

/// Along the faces, each hypothesis to the target of the ground that it is on. The controller sees to x.
class Slide : public Outlook {
 public:
  /// The terrain must outlive this.
  Slide(const Terrain& terrain, const std::vector<Vec3>& hypotheses);

  /// Every hypothesis is over the holes, so there is nothing to plan, and nothing else may be asked.
  bool arrived() const { return places_[main_].empty(); }

  Forecast forecast(const Plan& plan) const override;
  Plan sketch(Random& random) const override;
  Vec3 scale() const override;

 private:
  Plan sketchSweep(Random& random) const;
  Plan sketchChase(Random& random) const;

  const Terrain& terrain_;
  std::vector<std::vector<Vec2>> places_;  ///< for each ground: within its rim, and outside its target
  double count_;
  int main_ = Terrain::kWall;  ///< the ground that most are on
  Rect doubt_;                 ///< of those on the main ground
};

}  // namespace blindplug
