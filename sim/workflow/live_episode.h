#pragma once

#include <atomic>
#include <thread>

#include "core/control/hand.h"
#include "sim/workflow/contender.h"
#include "sim/workflow/snapshot.h"

namespace blindplug {

/// An episode on its own thread, paced by the clock. Wall time changes nothing in what a policy does.
class LiveEpisode {
 public:
  /// Gets a snapshot at the start, about 50 a second while the episode runs, and a `finished` one last. It is
  /// called on the episode's thread.
  using Viewer = std::function<void(std::shared_ptr<const Snapshot>)>;

  struct Teaching {
    Scene scene;
    std::string teacher;
    Sight sight = Sight::Blindfold;
  };

  /// A person's search from a hidden random start. Its clock and its recording begin with the first input.
  LiveEpisode(const Workspace& workspace, const Teaching& teaching, std::shared_ptr<HandInput> input,
              Viewer viewer);
  /// A policy's search, with everything shown.
  LiveEpisode(const Contender& contender, const Trial& trial, Viewer viewer);
  /// A demonstration played back, with everything shown.
  LiveEpisode(const Workspace& workspace, const Demonstration& demonstration, Viewer viewer);

  /// Ends the episode as it stands, within one sample period; a demonstration is kept. The destructor does so
  /// too, and waits for the last snapshot.
  void finish() { thread_.request_stop(); }

  /// Simulated seconds for each real one.
  void setPace(double pace) { pace_ = pace; }

 private:
  std::atomic<double> pace_ = 1;
  std::jthread thread_;
};

}  // namespace blindplug
