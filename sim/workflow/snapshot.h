#pragma once

#include <chrono>

#include "core/workspace/demonstration.h"
#include "sim/workflow/trail.h"

namespace blindplug {

/// One moment of a live episode. It holds only what the sight mode allows, so no display can betray more.
struct Snapshot {
  static constexpr int kHistorySamples = 30 * kSampleRate;
  static constexpr int kRecentSamples = 2 * kSampleRate;
  static constexpr std::chrono::milliseconds kInterval{18};  ///< between those of a running episode

  /// What a hand would feel.
  struct Touch {
    ContactReading reading;
    Vec3 force = Vec3::Zero();  ///< averaged over 20 ms
    Rotation orientation = Rotation::Identity();
    std::vector<Vec3>
        recent_motion;  ///< the last two seconds, oldest first, relative to where the plug is now
    Gap gap = Gap::None;
  };

  struct Belief {
    MassGrid mass;
    Features features;
    int contradictions = 0;
    int widenings = 0;
  };

  struct Reality {
    Vec3 position = Vec3::Zero();
    Trail trail;
    Outcome outcome;                               ///< so far
    Plan plan = {};                                ///< of whoever moves the plug, from `position`
    std::optional<Vec3> direction = std::nullopt;  ///< that a policy chooses at this moment
  };

  /// One sample, for the timeline.
  struct Moment {
    float time = 0;   ///< [s]
    float force = 0;  ///< its size [N]
    ContactReading reading;
    std::optional<float> entropy;  ///< with the belief
    Gap gap = Gap::None;
  };

  /// Where a TapePlayer is.
  struct Playhead {
    int sample = 0;
    int samples = 0;  ///< in all; it grows while a policy is still being run
    bool playing = false;

    bool operator==(const Playhead&) const = default;
  };

  /// What a policy's value function makes of the belief.
  struct Values {
    std::string policy;
    double highest = 0;                              ///< that it gives anywhere
    std::vector<std::pair<double, double>> history;  ///< time [s] and value; the last is this moment's
  };

  double time = 0;  ///< [s]
  Touch touch;
  std::optional<Belief> belief;      ///< not in Blindfold
  std::optional<Reality> reality;    ///< only with open eyes
  std::vector<Moment> history;       ///< the last 30 seconds
  std::optional<Playhead> playhead;  ///< of a replay or a policy's search
  std::optional<Values> values;      ///< of those too, if there is a value function

  std::vector<std::string> warnings;  ///< about a real holder's trial, for the experimenter

  /// Each policy's own snapshot, when several run side by side. `time` and `finished` are then those of the
  /// last to end, and the rest is the first policy's.
  std::vector<std::shared_ptr<const Snapshot>> lanes;

  /// The episode is over. Everything is then shown, whatever the sight.
  bool finished = false;
  std::optional<std::string>
      saved_as;  ///< the ID of a finished demonstration; none if the plug was never moved
  std::optional<std::string>
      error;  ///< what cut the episode short, such as a full disk; nothing else is then set
};

}  // namespace blindplug
