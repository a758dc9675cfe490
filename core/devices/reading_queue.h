#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

#include "core/devices/readings.h"

namespace blindplug {

/// Carries readings from the thread that makes them to one that listens.
class ReadingQueue {
 public:
  /// A full queue closes, rather than grow or leave a reading out.
  static constexpr std::size_t kCapacity = std::size_t{600} * kSampleRate;

  explicit ReadingQueue(std::stop_token stop) : stop_(std::move(stop)) {}

  void push(const Reading& reading);
  /// Nothing more is taken in. What it holds can still be popped.
  void close();

  /// Waits for the next reading. Nothing once a stop is requested, or it is closed and empty.
  std::optional<Reading> pop();

 private:
  std::stop_token stop_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Reading> readings_;
  bool closed_ = false;
};

}  // namespace blindplug
