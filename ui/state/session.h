#pragma once

#include "sim/workflow/live_episode.h"
#include "ui/state/mailbox.h"
#include "ui/state/problem_log.h"
#include "ui/style/theme.h"

namespace blindplug {

enum class Activity {
  Playback,     ///< a policy's search, or a replay
  Search,       ///< a person's, in the simulation
  LiveHolder,   ///< the real holder as it moves, with no recording
  HolderTrial,  ///< a person's search with the real holder
};

/// The one live episode that the window shows.
class Session : public QObject {
  Q_OBJECT

 public:
  /// One of the policies that run side by side.
  struct Lane {
    QString name;
    PathStyle style;
  };

  struct Subject {
    QString title;
    Scene scene;
    Activity activity = Activity::Playback;
    PathStyle style = {};
    Sight sight = Sight::OpenEyes;
    std::vector<Lane> lanes = {};  ///< as in its snapshots
    std::string replayed = {};     ///< the ID of one of the workspace's demonstrations, if it is that
  };

  using Launch = std::function<std::unique_ptr<LiveEpisode>(LiveEpisode::Viewer)>;

  explicit Session(ProblemLog& problems);

  /// Starts as soon as the running episode, if any, has been finished. A trial with the real holder is never
  /// cut short for another episode: that is refused, with a message.
  void begin(Subject subject, Launch launch);
  /// Ends the episode as it stands. Its last snapshot stays on show.
  void finish();
  /// Ends the episode and shows nothing of it.
  void close();
  /// For policies and replays; a person always searches in real time.
  void setPace(double pace);
  /// Whose value function follows an episode that has none of its own. It may be null.
  void setCritic(std::shared_ptr<const Critic> critic);
  // As TapePlayer's, also once the episode has ended. They do nothing to a person's search.
  void togglePlaying();
  void seek(int sample);
  void step(int samples);

  /// Until the episode ends or is stopped, also while it is paused; and again if it is wound back.
  bool running() const { return running_; }
  /// That of the episode that is about to start, or else of the one on show.
  std::optional<Activity> activity() const;
  /// Whether a person is moving the simulated plug now.
  bool teaching() const { return running() && subject_->activity == Activity::Search; }
  /// Whether a policy or a replay is running.
  bool playing() const { return running() && subject_->activity == Activity::Playback; }
  bool paused() const { return playing() && !next_ && playhead() && !playhead()->playing; }
  /// Whether a trial with the real holder is running, or about to.
  bool recording() const { return running() && activity() == Activity::HolderTrial; }
  /// If a trial is being recorded, tells the user to stop it first and returns true.
  bool refuseDuringTrial();
  bool blindfolded() const { return running() && subject_->sight == Sight::Blindfold; }
  const std::optional<Subject>& subject() const { return subject_; }
  /// Whether the episode on show, running or not, is that of several policies.
  bool sideBySide() const { return subject_ && !subject_->lanes.empty(); }
  /// Null until the first arrives.
  const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
  std::optional<Snapshot::Playhead> playhead() const {
    return snapshot_ ? snapshot_->playhead : std::nullopt;
  }

 signals:
  /// An episode began, ended or was closed.
  void stateChanged();
  void snapshotChanged();
  /// A person's search is in the workspace.
  void saved(const std::string& id);

 private:
  /// Null if there is none, or it is making way for another episode.
  TapePlayer* player() const { return episode_ && !next_ ? episode_->player() : nullptr; }
  void launchNext();
  void receive(std::shared_ptr<const Snapshot> snapshot);
  void announce();

  ProblemLog& problems_;
  std::optional<std::pair<Subject, Launch>> next_;
  std::optional<Subject> subject_;
  std::shared_ptr<const Snapshot> snapshot_;
  bool running_ = false;
  bool error_reported_ = false;
  double pace_ = 1;
  std::shared_ptr<const Critic> critic_;
  Mailbox<std::shared_ptr<const Snapshot>> mailbox_;
  std::unique_ptr<LiveEpisode> episode_;
};

}  // namespace blindplug
