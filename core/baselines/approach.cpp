#include "core/baselines/approach.h"

namespace blindplug {

Plan guardedApproach(const Scene& scene, const Box& prior, const Vec2& shift) {
  constexpr double kMargin = 0.01;  // for drift [m]
  const Box wall = scene.wallBox();
  const Plug& plug = scene.plug;

  // Shifts from `least` to `most` put every start in front of the wall. If `most` is the smaller, none does.
  const Vec2 least = faceOf(wall).min() - faceOf(prior).min() + Vec2(0, kMargin);
  const Vec2 most = faceOf(wall).max() - faceOf(prior).max() - Vec2(0, kMargin);
  const Vec2 aim = shift.cwiseMax(least).cwiseMin(most);

  // At `deepest` every start has reached the wall's plane. At `level` none has its holder wholly past it.
  const double length = plug.pin_length + plug.body_length + plug.holder_length - kMargin;
  const double deepest = wall.max().x() - prior.max().x() - kMargin;
  const double level = std::max(deepest, wall.max().x() - prior.min().x() - length);
  const auto at = [&](double x, double y) { return Vec3(x, y, aim.y()); };
  if (least.x() <= most.x()) return {at(level, aim.x()), at(deepest, aim.x())};

  // A miss is best had on the socket's side. The second try slants on towards the wall's middle.
  constexpr double kSlant = 1.5;
  const bool misses_right = wall.center().y() <= 0;
  const double first = misses_right ? least.x() : most.x();
  const double sweep = (misses_right ? -1 : 1) * (least.x() - most.x() + kMargin);
  const double slant = std::copysign(std::min(kSlant * std::abs(sweep), wall.sizes().y()), sweep);
  return {at(level, first), at(deepest, first), at(level, first), at(level, first + sweep),
          at(deepest, first + slant)};
}

}  // namespace blindplug
