#pragma once

#include <deque>

#include "sim/emulator/emulated_holder.h"
#include "sim/emulator/hand/hand_motions.h"

namespace blindplug {

/// Strings motions together into acts, carrying the holder from the end of one to the start of the next.
class ScriptedHand {
 public:
  /// It holds the plug at a start.
  ScriptedHand(Scene scene, Seed seed);

  /// Advances by one sample period.
  const Grip& step();

  void perform(Act act);
  std::optional<Act> doing() const { return plan_.empty() ? std::optional(resting_) : plan_.front().act; }
  void setScene(const Scene& scene);
  const Scene& scene() const { return scene_; }

 private:
  struct Stage {
    std::optional<Act> act;  ///< none while carrying
    std::function<HandMotion(const Grip& from)> begin;
  };

  Trial drawTrial();
  void planCarry(const Vec3& to);
  void planStart();
  void planSearch();

  Scene scene_;
  Random random_;
  Trial trial_;  ///< the next search
  int searches_ = 0;
  bool repeating_ = false;
  Act resting_ = Act::Start;  ///< what it is doing once the plan has run out
  std::deque<Stage> plan_;
  HandMotion motion_;  ///< of the plan's first stage, once that has begun
  Grip grip_;
};

}  // namespace blindplug
