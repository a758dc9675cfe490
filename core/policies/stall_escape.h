#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "core/sensing/sample.h"

namespace blindplug {

/// A policy that only follows the most likely state can hold the plug in one spot for ever, where it learns
/// nothing. So, unlike in the paper, one that has got nowhere for a while keeps
/// to a random direction briefly.
class StallEscape {
 public:
  /// Call once per sample. Gives the direction to keep to, if any; `draw` makes a new one.
  std::optional<Vec3> next(const Vec3& displacement, const std::function<Vec3()>& draw) {
    progress_ += displacement;
    if (++samples_ == kPatience) {
      samples_ = 0;
      if (std::exchange(progress_, Vec3::Zero()).norm() < kLeastProgress) direction_ = draw();
    }
    if (samples_ > kPatience / 2) direction_.reset();
    return direction_;
  }

 private:
  static constexpr int kPatience = 3 * kSampleRate;
  static constexpr double kLeastProgress = 0.015;  ///< half of what the slowest speed covers in that time [m]

  Vec3 progress_ = Vec3::Zero();  ///< since it was last checked
  int samples_ = 0;
  std::optional<Vec3> direction_;
};

}  // namespace blindplug
