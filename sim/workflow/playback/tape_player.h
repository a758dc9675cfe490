#pragma once

#include <condition_variable>
#include <thread>

#include "sim/workflow/playback/appraiser.h"

namespace blindplug {

/// Plays one episode, or several on one clock, and goes to any of their moments on request.
///
/// One thread runs the episodes onto tapes as fast as it can, and another makes the snapshots. No command
/// waits for either, and of several that come while a snapshot is made, only the last one's result is shown.
class TapePlayer {
 public:
  using Viewer = std::function<void(std::shared_ptr<const Snapshot>)>;

  enum class Kind {
    Search,      ///< by a policy
    SideBySide,  ///< see Snapshot::lanes
    Replay,      ///< whose direction is the one that the critic advises
  };

  struct Programme {
    /// Makes the episodes, on the thread that runs them.
    std::function<std::vector<Take>(const std::stop_token&)> open;
    Kind kind = Kind::Search;
    int first_sample = 0;                            ///< from which it plays
    std::shared_ptr<const Critic> critic = nullptr;  ///< the first episode's own
  };

  /// Begins to play. A snapshot is `finished` at the end and after stop(); later commands bring further ones.
  TapePlayer(Programme programme, Viewer viewer);

  /// Pauses, or plays on; from the end, it plays again.
  void togglePlaying();
  /// Pauses after so many samples.
  void seek(int sample);
  /// Pauses so many samples later, or earlier.
  void step(int samples);
  /// Finishes where it is. A policy that is still being run is ended, so its tape grows no further.
  void stop();
  /// Simulated seconds for each real one.
  void setPace(double pace);
  /// For an episode that has none of its own. It may be null.
  void setCritic(std::shared_ptr<const Critic> critic);

 private:
  using Clock = std::chrono::steady_clock;
  enum class Mode { Playing, Paused, Stopped };

  /// All that one snapshot depends on, besides the tapes.
  struct Cue {
    Snapshot::Playhead playhead;
    bool finished = false;
    std::shared_ptr<const Critic> critic;
    std::optional<std::string> error;

    bool operator==(const Cue&) const = default;
  };

  void command(const std::function<void()>& change);
  void runEpisodes(const std::stop_token& stop);
  void fillTapes(const std::stop_token& stop);
  void show(const std::stop_token& stop);
  Cue advance();
  Snapshot snapshotAt(const Cue& cue);

  Programme programme_;
  Viewer viewer_;
  std::deque<Tape> tapes_;  ///< no more are added once `opened_`
  Appraiser appraiser_;

  std::mutex mutex_;  ///< for all below
  std::condition_variable_any commanded_;
  bool unanswered_ = false;
  Mode mode_ = Mode::Playing;
  double position_;  ///< that is wanted, which may be beyond what is taped [samples]
  double pace_ = 1;
  Clock::time_point advanced_ = Clock::now();
  std::shared_ptr<const Critic> chosen_critic_;
  bool opened_ = false;
  bool complete_ = false;
  int taped_ = 0;     ///< samples on each tape that is still growing
  int recorded_ = 0;  ///< that are known to come
  std::optional<std::string> error_;

  std::jthread runner_;
  std::jthread presenter_;
};

}  // namespace blindplug
