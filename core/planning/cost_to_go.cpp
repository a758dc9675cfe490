#include "core/planning/cost_to_go.h"

namespace blindplug {
namespace {

double diagonal(double along, double across) {
  return std::sqrt(along * along + across * across);
}

/// A sweep along one axis. Places on it are measured from the target's centre, and grow as it goes.
class Sweep {
 public:
  Sweep(const Ground& ground, const Rect& doubt, int axis, double sign)
      : reach_(ground.target.sizes()[axis] / 2),
        rim_(sign * ((sign > 0 ? ground.rim.max() : ground.rim.min()) - ground.target.center())[axis]) {
    const Vec2 offset = doubt.center() - ground.target.center();
    const double half = doubt.sizes()[axis] / 2;
    const double run_up = std::max(0.0, -reach_ - sign * offset[axis] - half);
    first_ = sign * offset[axis] - half + run_up;
    last_ = first_ + 2 * half;
    length_ = std::max(0.0, -reach_ - first_);

    const double width = doubt.sizes()[1 - axis];
    const double excess = width - ground.target.sizes()[1 - axis];
    const double off_line = std::abs(offset[1 - axis]) - std::abs(excess) / 2;
    aside_ = std::max(0.0, off_line);
    lead_in_ = diagonal(run_up, aside_);
    if (excess <= 0) return;
    uncovered_ = excess;
    missed_ = excess / width;
    // Starting within the doubt, the search across goes to its nearer end first. A run-up gets there for
    // free.
    const double wrong_way = std::max(0.0, -off_line - run_up / 2);
    closing_ = (excess * excess / 2 + wrong_way * (excess - wrong_way)) / width;
  }

  /// The mean over the doubt, for the best manner of sweeping.
  double meanLength() const {
    constexpr int kPlaces = 8;
    Eigen::Array3d sums = Eigen::Array3d::Zero();
    for (int i = 0; i < kPlaces; ++i) {
      const double place = first_ + (last_ - first_) * (i + 0.5) / kPlaces;
      sums += Eigen::Array3d(zigzagging(place, length_), zigzagging(place, rim_ - first_), inTwoLanes(place));
    }
    constexpr double kTwoLanesCover = 0.55;  // of the share missed; the lanes' edges are not sharp
    return (missed_ <= kTwoLanesCover ? sums.minCoeff() : sums.head<2>().minCoeff()) / kPlaces;
  }

 private:
  /// Going on for `way`, zigzagging so that the target cannot be passed.
  double zigzagged(double way) const {
    const double whole_pass = std::max(0.0, uncovered_ / 2 - reach_);  // long crossings come whole
    return way <= 0 ? 0 : way * (1 + uncovered_ / (2 * reach_)) + whole_pass;
  }

  double fromRim() const { return Ground::kSlip + rim_ - reach_; }

  /// The way from `place`, if the sweep turns back after `turn` unless it has met the rim.
  double zigzagging(double place, double turn) const {
    const double direct = lead_in_ + zigzagged(std::abs(place) - reach_) + closing_;
    if (place <= reach_) return direct;
    const double out = std::max(0.0, rim_ - place);
    if (out >= turn) return direct + zigzagged(turn) + turn;
    if (length_ == 0) return diagonal(out + fromRim(), aside_) + closing_;
    return lead_in_ + zigzagged(std::min(out, length_)) + std::max(0.0, out - length_) + fromRim() + closing_;
  }

  /// The same, going out in one straight lane and coming back in the next.
  double inTwoLanes(double place) const {
    const double out = std::max(0.0, rim_ - place);
    const double turn = length_ + reach_ / 2;
    const double back =
        out < turn ? out + fromRim() : turn + uncovered_ + std::max(0.0, place + turn - reach_);
    if (place <= reach_) return lead_in_ + std::lerp(std::max(0.0, -reach_ - place), back, missed_);
    return lead_in_ + back +
           (out < turn ? closing_ : zigzagged(place - reach_) - (place - reach_) + closing_);
  }

  double reach_;  ///< half the target's length
  double rim_;
  double first_;  ///< the doubt's trailing end, once the plug has led in
  double last_;
  double length_;  ///< that brings the trailing end to the target
  double aside_;   ///< how far the doubt is from being in line with the target
  double lead_in_;
  double uncovered_ = 0;  ///< by how much the doubt is wider than the target
  double missed_ = 0;     ///< the share of it that a straight pass misses
  double closing_ = 0;    ///< the mean search across, once level with the target
};

}  // namespace

double costToGo(const Ground& ground, const Rect& doubt) {
  double least = std::numeric_limits<double>::infinity();
  for (const int axis : {0, 1}) {
    for (const double sign : {-1, 1}) least = std::min(least, Sweep(ground, doubt, axis, sign).meanLength());
  }
  return least;
}

}  // namespace blindplug
