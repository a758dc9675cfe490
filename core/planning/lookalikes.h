#pragma once

#include "core/planning/cost_to_go.h"

namespace blindplug {

/// Hypotheses that would feel the same, by where they then are on a face.
class Lookalikes {
 public:
  void add(const Vec2& place) {
    ++count_;
    sum_ += place;
    squares_ += place.cwiseAbs2();
  }

  void add(const Lookalikes& others) {
    count_ += others.count_;
    sum_ += others.sum_;
    squares_ += others.squares_;
  }

  int count() const { return count_; }
  Vec2 variance() const { return scatter() / std::max(1, count_ - 1); }

  /// A few hypotheses understate their spread, and a plan would learn to split them up. This variance is
  /// drawn towards the `usual` one.
  Vec2 varianceNear(const Vec2& usual) const {
    constexpr double kBorrowed = 2;  // hypotheses
    return (scatter() + kBorrowed * usual) / (count_ - 1 + kBorrowed);
  }

  /// Their costToGo, summed. They are taken as an even rectangle, widened by the drift on the way.
  double cost(const Ground& ground, const Vec2& variance) const {
    if (count_ == 0) return 0;
    const Vec2 mean = sum_ / count_;
    const Vec2 half = (3 * (variance.array() + ground.drift * ground.drift * mean.norm())).sqrt();
    return count_ * costToGo(ground, {mean - half, mean + half});
  }

  double cost(const Ground& ground) const { return cost(ground, variance()); }

 private:
  Vec2 scatter() const { return (squares_ - sum_.cwiseAbs2() / std::max(1, count_)).cwiseMax(0); }

  int count_ = 0;
  Vec2 sum_ = Vec2::Zero();
  Vec2 squares_ = Vec2::Zero();
};

}  // namespace blindplug
