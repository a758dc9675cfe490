#include "core/devices/reading_queue.h"

namespace blindplug {

void ReadingQueue::push(const Reading& reading) {
  const std::scoped_lock lock(mutex_);
  if (stop_.stop_requested() || readings_.size() == kCapacity) closed_ = true;
  if (!closed_) readings_.push_back(reading);
  changed_.notify_all();
}

void ReadingQueue::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

std::optional<Reading> ReadingQueue::pop() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, stop_, [this] { return closed_ || !readings_.empty(); });
  if (stop_.stop_requested() || readings_.empty()) return std::nullopt;
  Reading reading = readings_.front();
  readings_.pop_front();
  return reading;
}

}  // namespace blindplug
