#include "ui/state/session.h"

namespace blindplug {

Session::Session(ProblemLog& problems)
    : problems_(problems),
      mailbox_(std::chrono::milliseconds(20), [this](auto snapshot) { receive(std::move(snapshot)); }) {}

void Session::begin(Subject subject, Launch launch) {
  if (refuseDuringTrial()) return;
  next_.emplace(std::move(subject), std::move(launch));
  if (running()) {
    episode_->finish();
  } else {
    launchNext();
  }
}

void Session::finish() {
  next_.reset();
  if (running()) episode_->finish();
}

void Session::close() {
  next_.reset();
  episode_.reset();
  mailbox_.clear();
  running_ = false;
  subject_.reset();
  snapshot_.reset();
  announce();
}

void Session::setPace(double pace) {
  pace_ = pace;
  if (player() != nullptr) player()->setPace(pace);
}

void Session::setCritic(std::shared_ptr<const Critic> critic) {
  critic_ = std::move(critic);
  if (player() != nullptr) player()->setCritic(critic_);
}

void Session::togglePlaying() {
  if (player() != nullptr) player()->togglePlaying();
}

void Session::seek(int sample) {
  if (player() != nullptr) player()->seek(sample);
}

void Session::step(int samples) {
  if (player() != nullptr) player()->step(samples);
}

std::optional<Activity> Session::activity() const {
  if (next_) return next_->first.activity;
  return subject_ ? std::optional(subject_->activity) : std::nullopt;
}

bool Session::refuseDuringTrial() {
  if (recording()) problems_.fail("A trial is being recorded. Let it end, or stop it with Space, first.");
  return recording();
}

void Session::launchNext() {
  auto [subject, launch] = *std::exchange(next_, std::nullopt);
  episode_.reset();
  mailbox_.clear();
  try {
    episode_ =
        launch([this](std::shared_ptr<const Snapshot> snapshot) { mailbox_.post(std::move(snapshot)); });
  } catch (const std::exception& error) {
    problems_.fail(error.what());
    return close();
  }
  subject_ = std::move(subject);
  snapshot_.reset();
  running_ = true;
  error_reported_ = false;
  setPace(pace_);
  setCritic(critic_);
  announce();
}

void Session::receive(std::shared_ptr<const Snapshot> snapshot) {
  snapshot_ = std::move(snapshot);
  if (!snapshot_->finished) {
    if (!std::exchange(running_, true)) emit stateChanged();
    emit snapshotChanged();
    return;
  }
  running_ = false;
  if (!snapshot_->playhead) episode_.reset();
  if (snapshot_->error && !std::exchange(error_reported_, true)) problems_.fail(*snapshot_->error);
  if (snapshot_->saved_as) emit saved(*snapshot_->saved_as);
  if (next_) {
    launchNext();
  } else {
    announce();
  }
}

void Session::announce() {
  emit stateChanged();
  emit snapshotChanged();
}

}  // namespace blindplug
