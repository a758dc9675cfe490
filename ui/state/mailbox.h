#pragma once

#include <QTimer>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

namespace blindplug {

/// Carries values from any thread to the GUI thread, at most one per interval. A newer value replaces one
/// that is still waiting, so the receiver never falls behind, and it always gets the last.
template <typename Value>
class Mailbox {
 public:
  Mailbox(std::chrono::milliseconds interval, std::function<void(Value)> receive)
      : interval_(interval), receive_(std::move(receive)) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] { deliver(); });
  }

  void post(Value value) {
    if (!exchange(std::move(value)))
      QMetaObject::invokeMethod(
          &timer_, [this] { schedule(); }, Qt::QueuedConnection);
  }

  /// Forgets the value that is waiting.
  void clear() { exchange(std::nullopt); }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<Value> exchange(std::optional<Value> value) {
    const std::scoped_lock lock(mutex_);
    waiting_.swap(value);
    return value;
  }

  void schedule() {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(delivered_ + interval_ - Clock::now());
    timer_.start(std::max(wait, std::chrono::milliseconds::zero()));
  }

  void deliver() {
    delivered_ = Clock::now();
    if (auto value = exchange(std::nullopt)) receive_(std::move(*value));
  }

  std::chrono::milliseconds interval_;
  std::function<void(Value)> receive_;
  Clock::time_point delivered_;
  QTimer timer_;
  std::mutex mutex_;
  std::optional<Value> waiting_;
};

}  // namespace blindplug
