#include "sim/workflow/playback/tape.h"

#include "sim/workflow/snapshot_maker.h"

namespace blindplug {

Tape::Tape(const Episode& episode) : head_(episode.tracker()) {
  append(episode.frame(), episode.tracker(), episode.outcome());
}

void Tape::append(const Frame& frame, const Tracker& tracker, const Outcome& outcome) {
  const std::scoped_lock lock(mutex_);
  const int sample = static_cast<int>(entries_.size());
  const Observation& now = tracker.observation();
  entries_.push_back(
      {frame, momentOf(static_cast<double>(sample) / kSampleRate, now), now.features, outcome});
  if (sample % spacing_ != 0) return;
  if (checkpoints_.size() == kMostCheckpoints) {
    for (std::size_t i = 1; i < kMostCheckpoints / 2; ++i) checkpoints_[i] = std::move(checkpoints_[2 * i]);
    checkpoints_.erase(checkpoints_.begin() + kMostCheckpoints / 2, checkpoints_.end());
    spacing_ *= 2;
  }
  checkpoints_.push_back(tracker);
}

void Tape::noteChoice(const std::optional<Vec3>& direction, Plan plan) {
  const std::scoped_lock lock(mutex_);
  entries_.back().direction = direction;
  entries_.back().plan = std::move(plan);
}

void Tape::close(std::optional<std::string> error) {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  error_ = std::move(error);
}

int Tape::samples() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(entries_.size()) - 1;
}

std::size_t Tape::checkpoints() const {
  const std::scoped_lock lock(mutex_);
  return checkpoints_.size();
}

Snapshot Tape::at(int sample) {
  const std::scoped_lock lock(mutex_);
  const int last = static_cast<int>(entries_.size()) - 1;
  sample = std::clamp(sample, 0, last);
  windTo(sample);
  const Entry& now = entries_[sample];

  Snapshot snapshot;
  snapshot.time = static_cast<double>(sample) / kSampleRate;
  snapshot.finished = closed_ && sample == last;
  if (snapshot.finished) snapshot.error = error_;
  std::deque<Vec3> reckoned{Vec3::Zero()};
  for (int i = std::max(1, sample - Snapshot::kRecentSamples + 2); i <= sample; ++i)
    reckoned.emplace_back(reckoned.back() + entries_[i].frame.sample.displacement);
  snapshot.touch = touchOf(head_.observation(), reckoned);
  for (int i = std::max(1, sample - Snapshot::kHistorySamples + 1); i <= sample; ++i)
    snapshot.history.push_back(entries_[i].moment);
  snapshot.belief = beliefOf(head_);
  snapshot.reality = {now.frame.truth.position, {}, now.outcome, now.plan, now.direction};
  for (int i = 0; i <= sample; ++i) snapshot.reality->trail.extend(entries_[i].frame.truth.position);
  return snapshot;
}

Features Tape::featuresAt(int sample) const {
  const std::scoped_lock lock(mutex_);
  return entries_.at(sample).features;
}

void Tape::windTo(int sample) {
  if (const int checkpoint = sample / spacing_; head_at_ > sample || head_at_ < checkpoint * spacing_) {
    head_ = checkpoints_[checkpoint];
    head_at_ = checkpoint * spacing_;
  }
  while (head_at_ < sample) head_.update(entries_[++head_at_].frame.sample);
}

Take::Take(const Trial& trial, std::vector<Frame> frames)
    : episode_(replay(trial, frames)), recorded_(std::move(frames)) {}

bool Take::step(Tape& tape) {
  if (!afterwards_ && episode_.step()) {
    tape.noteChoice(episode_.direction(), episode_.plan());
    tape.append(episode_.frame(), episode_.tracker(), episode_.outcome());
    return true;
  }
  if (const int next = tape.samples(); next < recordedSamples()) {
    if (!afterwards_) afterwards_ = episode_.tracker();
    afterwards_->update(recorded_[next].sample);
    tape.append(recorded_[next], *afterwards_, episode_.outcome());
    return true;
  }
  const auto& failure = episode_.failure();
  tape.close(failure ? std::optional<std::string>(failure->what()) : std::nullopt);
  return false;
}

}  // namespace blindplug
