#pragma once

#include "core/baselines/patterns.h"
#include "core/baselines/route.h"
#include "core/policies/greedy.h"

namespace blindplug {

/// What an integrator would write: a guarded approach, a pattern on the wall, and then the holes.
///
/// Moves are followed by dead reckoning. The filter is only asked for a rectangle that holds the plug, and
/// the pattern is laid over that anew when the contact changes, when the rectangle has shrunk, and at the
/// last corner. Greedy does the last millimetres, and takes over from a script that has lost the wall.
class ScriptedSearch : public Policy {
 public:
  ScriptedSearch(Pattern pattern, const Scene& scene, Seed seed);

  Vec3 direction(const Observation& observation, const MassGrid& belief) override;
  Plan plan() const override { return route_.corners(); }

 private:
  enum class Stage {
    Starting,
    Reaching,  ///< through the air, until something is touched
    Feeling,   ///< a pause, while the filter takes in a change of contact
    Sweeping,
    Homing
  };

  void start(const Box& prior);
  void reach(const ContactReading& reading);
  void feel(const ContactReading& reading, const MassGrid& belief);
  void sweep(const ContactReading& reading, const MassGrid& belief);
  void layPattern(const ContactReading& reading, const Rect& region);
  void enter(Stage stage, Plan corners = {});
  Vec3 steer(const Observation& observation);

  Pattern pattern_;
  Scene scene_;
  Greedy homing_;
  Stage stage_ = Stage::Starting;
  double stage_time_ = 0;    ///< [s]
  double off_face_for_ = 0;  ///< since the plug last slid freely on a face, or was reaching [s]
  Route route_;
  Vec3 heading_ = -Vec3::UnitX();  ///< the last along a route
  Rect laid_over_;
  bool was_sliding_ = false;  ///< when the pattern was laid
  int slides_off_ = 0;
};

template <Pattern kPattern>
std::unique_ptr<Policy> makeScriptedSearch(const Scene& scene, Seed seed) {
  return std::make_unique<ScriptedSearch>(kPattern, scene, seed);
}

}  // namespace blindplug
