#pragma once

#include <chrono>
#include <limits>

namespace blindplug {

/// The steady clock that both streams are put on [s]. Every `now` and `arrival` in links/ is a value of it.
inline double localTime() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kLongAgo = -kNever;

/// Paces something that is done over and over.
class Periodic {
 public:
  /// True at first, and then whenever `period` has passed since it last was.
  bool due(double now, double period) {
    if (now - last_ < period) return false;
    last_ = now;
    return true;
  }

 private:
  double last_ = kLongAgo;
};

}  // namespace blindplug
