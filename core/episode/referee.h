#pragma once

#include "core/base/names.h"
#include "core/episode/holder.h"

namespace blindplug {

enum class Until { Found, Connected };

template <>
inline constexpr auto kNames<Until> = std::to_array<Named<Until>>({{Until::Found, "found"},
                                                                   {Until::Connected, "connected"}});

/// How an episode went. Distances are along the true path of the pin tips.
struct Outcome {
  static constexpr double kSearchLimit = 6;      ///< [m]
  static constexpr double kConnectionLimit = 2;  ///< from first touching the socket [m]
  static constexpr double kTimeLimit = 300;      ///< [s]

  bool found = false;
  bool connected = false;
  double search_path = 0;      ///< travelled before touching the socket [m]
  double connection_path = 0;  ///< and since [m]
  double duration = 0;         ///< [s]
  double peak_force = 0;       ///< averaged over 20 ms [N]
  double final_entropy = 0;
  double truth_in_belief =
      0;  ///< the fraction of steps with the truth within a cell of the belief's 99 % region

  bool reached(Until goal) const { return goal == Until::Found ? found : connected; }
  int samples() const { return static_cast<int>(std::lround(duration * kSampleRate)); }

  /// Whether it connected or reached a limit, rather than being stopped on the way.
  bool decided() const {
    return connected || search_path >= kSearchLimit || connection_path >= kConnectionLimit ||
           duration >= kTimeLimit;
  }

  // In statistics a failure counts as the full limit.
  double distanceToFind() const { return found ? search_path : kSearchLimit; }
  double distanceToConnect() const { return connected ? connection_path : kConnectionLimit; }
};

/// What the referee allows for when the truth comes from a tracker [m].
struct Allowances {
  double shortest_chord = 0;  ///< in which the path is measured, so that jitter is not travel
  double hole_slack = 0;      ///< how far from its hole a pin may seem that is deep in the socket
};

/// Judges an episode on the true state.
class Referee {
 public:
  Referee(const Scene& scene, Vec3 start, Until until, const Allowances& allowances);

  void judge(const Frame& frame, const Tracker& tracker);

  bool finished() const;
  const Outcome& outcome() const { return outcome_; }

 private:
  bool pinsAreIn(const Frame& frame) const;

  Socket socket_;
  std::vector<Vec2> pins_;
  Until until_;
  Allowances allowances_;
  Vec3 chord_start_;
  int steps_ = 0;
  int steps_in_belief_ = 0;
  Outcome outcome_;
};

}  // namespace blindplug
