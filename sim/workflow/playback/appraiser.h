#pragma once

#include <map>

#include "sim/workflow/playback/tape.h"

namespace blindplug {

/// A learned policy, as it comments on an episode.
struct Critic {
  std::string policy;
  ValueFunction value;
  std::optional<Gmm> model = std::nullopt;  ///< not needed where the policy itself searches

  /// The strongest mode of the model there, as in a Portrait's field.
  std::optional<Vec3> advice(const Features& features) const;
};

/// Values the moments of one tape.
class Appraiser {
 public:
  /// Of the 30 seconds up to `sample`.
  Snapshot::Values valuesUpTo(int sample, const Tape& tape, const std::shared_ptr<const Critic>& critic);

 private:
  std::shared_ptr<const Critic> critic_;
  std::map<int, double> known_;  ///< by sample, according to `critic_`
};

}  // namespace blindplug
