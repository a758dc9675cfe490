#pragma once

#include <deque>

#include "sim/workflow/contender.h"
#include "sim/workflow/snapshot_maker.h"

namespace blindplug {

/// Several policies in the same trial, on one clock. Each has a world of its own, so it does just what it
/// does alone.
class Lockstep {
 public:
  /// There must be at least one contender.
  Lockstep(const std::vector<Contender>& contenders, const Trial& trial, const std::stop_token& stop = {});

  /// Runs one sample period of each episode that is still going. Returns false once none is.
  bool step();
  /// Ends every episode as it stands.
  void finish();

  /// With a lane for each contender.
  Snapshot snapshot() const;

 private:
  struct Lane {
    explicit Lane(Episode own) : episode(std::move(own)) {}
    void finish();

    Episode episode;
    SnapshotMaker maker{episode};
    std::shared_ptr<const Snapshot> last;  ///< once it is over
  };

  std::deque<Lane> lanes_;  ///< which never move, since each maker refers to its episode
};

}  // namespace blindplug
