#pragma once

#include <thread>

#include "core/control/hand.h"
#include "sim/workflow/capture.h"
#include "sim/workflow/contender.h"
#include "sim/workflow/playback/tape_player.h"

namespace blindplug {

/// An episode on its own thread, paced by the clock. Wall time changes nothing in what a policy does.
class LiveEpisode {
 public:
  /// Gets a snapshot at the start, about 50 a second while the episode runs, and a `finished` one last. It is
  /// called on the episode's thread. A player() goes on to answer commands after that.
  using Viewer = TapePlayer::Viewer;

  /// Such as Rig::listen.
  using Listen = std::function<ReadingSource(const std::stop_token&)>;

  struct Teaching {
    Scene scene;
    std::string teacher;
    Sight sight = Sight::Blindfold;
    std::optional<Trial> trial = std::nullopt;  ///< for tests, in place of a hidden random one
  };

  /// A person's search from a hidden random start. Its clock and its recording begin with the first input.
  LiveEpisode(const Workspace& workspace, const Teaching& teaching, std::shared_ptr<HandInput> input,
              Viewer viewer);
  /// A person's search with the real holder, from now until it is decided. Everything is shown: the screen is
  /// the experimenter's. `readings` is asked for a source once, on the episode's thread.
  LiveEpisode(const Workspace& workspace, const CaptureRequest& request, Listen readings, Viewer viewer);
  /// The real holder as it moves, with no belief and no recording, until it is stopped.
  LiveEpisode(const Scene& scene, const Calibration& calibration, Listen readings, Viewer viewer);
  /// A policy's search, with everything shown.
  LiveEpisode(const Contender& contender, const Trial& trial, Viewer viewer);
  /// Several policies' searches in the same trial, on one clock; see Snapshot::lanes.
  LiveEpisode(const std::vector<Contender>& contenders, const Trial& trial, Viewer viewer);
  /// A demonstration played back whole, from the start of any trim, with everything shown.
  LiveEpisode(const Workspace& workspace, const Demonstration& demonstration, Viewer viewer);

  /// Ends the episode as it stands, within one sample period; a demonstration is kept. For a person's search
  /// the destructor does so too, and waits for the last snapshot.
  void finish();

  /// Null for a person's search and for the real holder, which happen in real time.
  TapePlayer* player() const { return player_.get(); }

 private:
  std::unique_ptr<TapePlayer> player_;
  std::jthread thread_;
};

}  // namespace blindplug
