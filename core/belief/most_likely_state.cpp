#include "core/belief/most_likely_state.h"

namespace blindplug {

MostLikelyState::MostLikelyState(const Scene& scene, Vec3 first_guess, Seed seed)
    : mouth_level_(scene.socket.mouthLevel()),
      hole_radius_(scene.socket.hole_radius),
      position_(std::move(first_guess)),
      random_(seed, Stream::Filter) {}

const Vec3& MostLikelyState::update(const Vec3& displacement, bool pressing, const MassGrid& belief) {
  constexpr float kShareOfPeak = 0.8F;
  constexpr double kHeadingMemory = 0.005;  // [m]
  constexpr int kHalfCellsBack = 8;         // by halves, so that no cell on the way is skipped
  position_ += displacement;
  heading_ = heading_ * std::exp(-displacement.norm() / kHeadingMemory) + displacement;
  pressing_ = pressing;
  least_mass_ = kShareOfPeak * belief.mass.maxCoeff();

  const Vec3 half_cell =
      heading_.cwiseQuotient(belief.grid.cell).normalized().cwiseProduct(belief.grid.cell) / 2;
  for (int back = 0; back <= kHalfCellsBack; ++back) {
    if (const auto mended = plausibleAtAnyDepthNear(position_ - back * half_cell, belief))
      return position_ = *mended;
  }
  return position_ = draw(belief);
}

/// A guess that has arrived at the holes is spent, though its cell may not be ruled out: had it been right,
/// the pins would have gone in, and the grid would have closed in on them.
bool MostLikelyState::plausible(const Vec3& p, const MassGrid& belief) const {
  const Vec3& cell = belief.grid.cell;
  const bool at_holes =
      (pressing_ || p.x() < 0) && (p.tail<2>().array().abs() < cell.tail<2>().array() / 2).all();
  const bool gone_in = p.x() < mouth_level_ - 2 * cell.x() && cell.maxCoeff() < hole_radius_;
  return belief.massAt(p) >= least_mass_ && (!at_holes || gone_in);
}

std::optional<Vec3> MostLikelyState::plausibleAtAnyDepthNear(const Vec3& p, const MassGrid& belief) const {
  for (const int cells : {0, 1, -1, 2, -2}) {
    Vec3 shifted = p + Vec3::UnitX() * cells * belief.grid.cell.x();
    if (plausible(shifted, belief)) return shifted;
  }
  return std::nullopt;
}

/// Prefers places that are near, by the inverse square, and back along the way, by a von Mises–Fisher weight.
Vec3 MostLikelyState::draw(const MassGrid& belief) {
  constexpr double kConcentration = 5;
  constexpr double kNearby = 0.001;  // [m]
  constexpr double kLastResort = 1e-9;
  const Grid& grid = belief.grid;
  const Vec3 back = -heading_.normalized();
  std::vector<Vec3> places;
  std::vector<double> weights;
  for (int i = 0; i < grid.count(); ++i) {
    if (belief.mass[i] < least_mass_) continue;
    const Vec3& place = places.emplace_back(grid.center(grid.indexAt(i)));
    const Vec3 jump = place - position_;
    weights.push_back(belief.mass[i] * (plausible(place, belief) ? 1 : kLastResort) *
                      std::exp(kConcentration * jump.normalized().dot(back)) /
                      std::pow(jump.norm() + kNearby, 2));
  }
  return places[random_.pick(weights)];
}

}  // namespace blindplug
