#pragma once

#include "core/control/controller.h"
#include "core/teachers/exploration.h"
#include "core/teachers/wrist.h"

namespace blindplug {

/// A scripted stand-in for a blindfolded person. Like a person it knows the room and not where it starts: its
/// sense of place is the belief. It reaches for the wall, explores in its own way, then heads for the socket.
class SyntheticTeacher : public Agent {
 public:
  SyntheticTeacher(const TeacherStyle& style, const Scene& scene, Seed seed);

  Twist act(const Observation& observation, const MassGrid& belief) override;

 private:
  enum class Stage { Reaching, Exploring, LiningUp, Homing };

  Vec3 think(const Observation& observation);
  Vec3 feelForWall(const Vec3& guess) const;
  Vec3 lineUp(const Vec3& guess);
  Vec3 home(const Observation& observation) const;

  TeacherStyle style_;
  Box wall_;
  Rect socket_;
  Random random_;
  Controller controller_;
  Wrist wrist_;
  Exploration exploration_;
  Vec3 aim_;  ///< where it hopes to meet the wall
  Stage stage_ = Stage::Reaching;
  Vec3 heading_ = Vec3::Zero();
  Vec3 tremor_ = Vec3::Zero();
  Vec3 misjudgement_ = Vec3::Zero();
  double until_next_thought_ = 0;  ///< [s]
};

}  // namespace blindplug
