#include "sim/workflow/playback/tape_player.h"

#include "core/base/error.h"

namespace blindplug {

TapePlayer::TapePlayer(Programme programme, Viewer viewer)
    : programme_(std::move(programme)),
      viewer_(std::move(viewer)),
      position_(programme_.first_sample),
      runner_([this](const std::stop_token& stop) { runEpisodes(stop); }),
      presenter_([this](const std::stop_token& stop) { show(stop); }) {}

void TapePlayer::togglePlaying() {
  command([this] {
    if (mode_ != Mode::Playing && complete_ && position_ >= taped_) position_ = 0;
    mode_ = mode_ == Mode::Playing ? Mode::Paused : Mode::Playing;
    advanced_ = Clock::now();
  });
}

void TapePlayer::seek(int sample) {
  command([&] {
    mode_ = Mode::Paused;
    position_ = std::max(0, sample);
  });
}

void TapePlayer::step(int samples) {
  command([&] {
    mode_ = Mode::Paused;
    position_ = std::max(0.0, std::floor(position_) + samples);
  });
}

void TapePlayer::stop() {
  command([this] {
    mode_ = Mode::Stopped;
    if (programme_.kind != Kind::Replay) runner_.request_stop();
  });
}

void TapePlayer::setPace(double pace) {
  const std::scoped_lock lock(mutex_);
  pace_ = pace;
}

void TapePlayer::setCritic(std::shared_ptr<const Critic> critic) {
  command([&] { chosen_critic_ = std::move(critic); });
}

void TapePlayer::command(const std::function<void()>& change) {
  const std::scoped_lock lock(mutex_);
  change();
  unanswered_ = true;
  commanded_.notify_one();
}

void TapePlayer::runEpisodes(const std::stop_token& stop) {
  std::optional<std::string> error;
  try {
    fillTapes(stop);
  } catch (const Cancelled&) {
    // It was stopped while it waited for a user's program.
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  const std::scoped_lock lock(mutex_);
  error_ = std::move(error);
  recorded_ = 0;
  complete_ = true;
}

void TapePlayer::fillTapes(const std::stop_token& stop) {
  std::vector<Take> takes = programme_.open(stop);
  for (const Take& take : takes) tapes_.emplace_back(take.episode());
  command([&] {
    opened_ = true;
    recorded_ = takes.at(0).recordedSamples();
    advanced_ = Clock::now();
  });
  while (!stop.stop_requested()) {
    bool stepped = false;
    for (std::size_t lane = 0; lane < takes.size(); ++lane)
      stepped = takes[lane].step(tapes_[lane]) || stepped;
    if (!stepped) return;
    const std::scoped_lock lock(mutex_);
    ++taped_;
  }
}

void TapePlayer::show(const std::stop_token& stop) {
  const auto commanded = [this] { return unanswered_; };
  std::optional<Cue> shown;
  for (bool at_rest = false;;) {
    std::unique_lock lock(mutex_);
    if (at_rest) {
      commanded_.wait(lock, stop, commanded);
    } else {
      commanded_.wait_for(lock, stop, Snapshot::kInterval, commanded);
    }
    if (stop.stop_requested()) return;
    unanswered_ = false;
    if (!opened_ && !complete_) continue;
    const Cue cue = advance();
    at_rest = cue.finished || (complete_ && mode_ != Mode::Playing);
    const bool opened = opened_;
    lock.unlock();

    if (std::exchange(shown, cue) == cue) continue;
    Snapshot snapshot = opened ? snapshotAt(cue) : Snapshot();
    snapshot.finished = cue.finished;
    if (cue.error) snapshot.error = cue.error;
    viewer_(std::make_shared<const Snapshot>(std::move(snapshot)));
  }
}

/// Moves the playhead by the clock. It waits for the tapes rather than running ahead of them.
TapePlayer::Cue TapePlayer::advance() {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> elapsed = now - std::exchange(advanced_, now);
  const int length = std::max(taped_, recorded_);
  if (mode_ == Mode::Playing && position_ < taped_)
    position_ = std::min<double>(position_ + elapsed.count() * pace_ * kSampleRate, taped_);
  if (complete_ || recorded_ > 0) position_ = std::min<double>(position_, length);
  const int sample = static_cast<int>(std::min<double>(position_, taped_));
  if (complete_ && sample == length) mode_ = Mode::Stopped;
  const bool finished = mode_ == Mode::Stopped;
  return {{sample, length, mode_ == Mode::Playing},
          finished,
          programme_.critic ? programme_.critic : chosen_critic_,
          finished ? error_ : std::nullopt};
}

Snapshot TapePlayer::snapshotAt(const Cue& cue) {
  const int sample = cue.playhead.sample;
  Snapshot whole = tapes_.front().at(sample);
  if (programme_.kind == Kind::SideBySide) {
    for (Tape& tape : tapes_) {
      Snapshot lane = tape.at(sample);
      lane.finished = lane.finished || cue.finished;
      whole.time = std::max(whole.time, lane.time);
      if (!whole.error) whole.error = lane.error;
      whole.lanes.push_back(std::make_shared<const Snapshot>(std::move(lane)));
    }
  }
  whole.playhead = cue.playhead;
  if (!cue.critic) return whole;
  if (programme_.kind == Kind::Replay) whole.reality->direction = cue.critic->advice(whole.belief->features);
  whole.values =
      appraiser_.valuesUpTo(std::min(sample, tapes_.front().samples()), tapes_.front(), cue.critic);
  return whole;
}

}  // namespace blindplug
