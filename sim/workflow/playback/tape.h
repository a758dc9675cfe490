#pragma once

#include <deque>
#include <mutex>

#include "sim/workflow/snapshot.h"

namespace blindplug {

/// An episode as far as it has been run, from which any moment can be shown again exactly.
///
/// Beliefs are too large to keep, so it keeps the samples and, now and then, a copy of the tracker. A
/// moment's belief is filtered again from the copy before it. One thread may write while another reads.
class Tape {
 public:
  /// A checkpoint takes about 0.1 MB. Beyond so many, every other one is dropped.
  static constexpr std::size_t kMostCheckpoints = 256;

  /// The episode has not been stepped yet.
  explicit Tape(const Episode& episode);

  /// `tracker` has taken in the frame.
  void append(const Frame& frame, const Tracker& tracker, const Outcome& outcome);
  /// What the agent made of the last moment.
  void noteChoice(const std::optional<Vec3>& direction, Plan plan);
  /// Nothing more will come.
  void close(std::optional<std::string> error);

  int samples() const;
  std::size_t checkpoints() const;
  /// The moment after so many samples, or the last there is, with everything shown.
  Snapshot at(int sample);
  Features featuresAt(int sample) const;

 private:
  struct Entry {
    Frame frame;
    Snapshot::Moment moment;
    Features features;
    Outcome outcome;
    std::optional<Vec3> direction = std::nullopt;
    Plan plan = {};
  };

  void windTo(int sample);

  mutable std::mutex mutex_;
  std::deque<Entry> entries_;  ///< the start, then one for each sample
  std::vector<Tracker> checkpoints_;
  int spacing_ = 32;  ///< of the checkpoints [samples]
  Tracker head_;
  int head_at_ = 0;
  bool closed_ = false;
  std::optional<std::string> error_;
};

/// An episode on its way to a tape.
class Take {
 public:
  explicit Take(Episode episode) : episode_(std::move(episode)) {}
  /// A recording, with whatever was recorded after its outcome was decided.
  Take(const Trial& trial, std::vector<Frame> frames);

  const Episode& episode() const { return episode_; }
  /// 0 unless it is a recording.
  int recordedSamples() const { return static_cast<int>(recorded_.size()); }

  /// Adds one sample to the tape, or closes it and returns false.
  bool step(Tape& tape);

 private:
  Episode episode_;
  std::vector<Frame> recorded_;
  std::optional<Tracker> afterwards_;  ///< which goes on from where the episode ended
};

}  // namespace blindplug
