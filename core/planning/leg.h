#pragma once

#include <optional>

#include "core/planning/outlook.h"

namespace blindplug {

/// Where a leg meets a box's surface.
struct Crossing {
  double fraction = 0;  ///< of the leg
  int axis = 0;
  bool falling = false;  ///< the leg runs down that axis

  int side() const { return 2 * axis + (falling ? 1 : 0); }
};

/// One straight piece of a plan, in the last N of (x, y, z).
template <int N>
struct Leg {
  using Vector = Eigen::Vector<double, N>;
  using Region = Eigen::AlignedBox<double, N>;

  Leg(int leg_number, const Vec3& from, const Vec3& to)
      : number(leg_number),
        start(from.tail<N>()),
        step((to - from).tail<N>()),
        bounds(Region(start).extend(to.tail<N>())) {
    constexpr double kTiny = 1e-12;
    inverse = (step.array().abs() < kTiny).select(kTiny, step).cwiseInverse();
  }

  /// Where the plug then is, relative to the plan's start.
  Vector at(const Crossing& crossing) const { return start + crossing.fraction * step; }

  /// For a plug that began the plan at `origin`, and is outside `region`.
  std::optional<Crossing> entering(const Region& region, const Vector& origin) const {
    // Most are far from it, and z and y show that soonest.
    for (int axis = N - 1; axis >= 0; --axis) {
      if (origin[axis] + bounds.max()[axis] < region.min()[axis] ||
          origin[axis] + bounds.min()[axis] > region.max()[axis])
        return std::nullopt;
    }
    return enteringNearby(region, origin);
  }

  /// And for one that is inside it.
  std::optional<Crossing> leaving(const Region& region, const Vector& origin) const {
    const auto [low, high] = fractionsTo(region, origin);
    const Vector out = low.cwiseMax(high);
    const double fraction = out.minCoeff();
    if (fraction > 1) return std::nullopt;
    return crossing(out, fraction);
  }

  int number;
  Vector start;
  Vector step;
  Region bounds;
  Vector inverse;

 private:
  std::optional<Crossing> enteringNearby(const Region& region, const Vector& origin) const {
    const auto [low, high] = fractionsTo(region, origin);
    const Vector in = low.cwiseMin(high);
    const double fraction = in.maxCoeff();
    if (fraction > 1 || low.cwiseMax(high).minCoeff() < std::max(fraction, 0.0)) return std::nullopt;
    return crossing(in, fraction);
  }

  std::pair<Vector, Vector> fractionsTo(const Region& region, const Vector& origin) const {
    const Vector place = origin + start;
    return {(region.min() - place).cwiseProduct(inverse), (region.max() - place).cwiseProduct(inverse)};
  }

  Crossing crossing(const Vector& fractions, double fraction) const {
    const auto axis =
        static_cast<int>(std::find(fractions.begin(), fractions.end(), fraction) - fractions.begin());
    return {std::max(fraction, 0.0), axis, step[axis] < 0};
  }
};

/// Runs `hypotheses` along `plan`, and sums their ways. `stop(leg, hypothesis)` gives the Crossing at which
/// one feels something, if it does; `finish(place)` gets those that never do.
template <int N, typename Stop, typename Finish>
Forecast runAlong(const Plan& plan, std::vector<Eigen::Vector<double, N>> hypotheses, const Stop& stop,
                  const Finish& finish) {
  using Vector = typename Leg<N>::Vector;
  Forecast total;
  Vec3 corner = Vec3::Zero();
  for (; total.corners < std::ssize(plan) && !hypotheses.empty(); ++total.corners) {
    const Leg<N> leg(total.corners, corner, plan[total.corners]);
    corner = plan[total.corners];
    double legs = 0;
    std::erase_if(hypotheses, [&](const Vector& hypothesis) {
      const std::optional<Crossing> felt = stop(leg, hypothesis);
      legs += felt ? felt->fraction : 1;
      return felt.has_value();
    });
    total.distance += legs * leg.step.norm();
  }
  for (const Vector& hypothesis : hypotheses) finish(Vector(hypothesis + corner.tail<N>()));
  return total;
}

}  // namespace blindplug
