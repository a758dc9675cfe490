#include "core/scene/additions.h"

#include "core/scene/limits.h"

namespace blindplug {
namespace {

double wholeMillimetres(double metres) {
  return std::round(metres * 1000) / 1000;
}

double asDetail(double metres) {
  return std::clamp(wholeMillimetres(metres), SceneLimits::kDetail.low, SceneLimits::kDetail.high);
}

/// The first point that `suits`, on a lattice over a face of this size, outwards from its middle row and
/// column. The middle if none does.
template <typename Suits>
Vec2 firstSuiting(const Vec2& size, const Suits& suits) {
  constexpr std::array kFractions{0.0, -0.25, 0.25, -0.125, 0.125, -0.375, 0.375};
  for (const double z : kFractions) {
    for (const double y : kFractions) {
      Vec2 place = size.cwiseProduct(Vec2(y, z)).unaryExpr(&wholeMillimetres);
      if (suits(place)) return place;
    }
  }
  return Vec2::Zero();
}

}  // namespace

Ring ringFor(const Plug& plug) {
  constexpr double kPlay = 0.008;  // [m]
  constexpr double kRim = 0.002;   // its width and height [m]
  double farthest = 0;
  for (const Vec2& pin : plug.pins) farthest = std::max(farthest, pin.norm());
  const double inner = asDetail(farthest + plug.pin_radius + kPlay);
  return {inner, asDetail(inner + kRim), kRim};
}

Recess recessFor(const Plug& plug) {
  constexpr double kPlay = 0.002;  // [m]
  const double depth = asDetail(2 * plug.body_length / 3);
  return {asDetail(plug.body_width + kPlay), asDetail(plug.body_height + kPlay), depth,
          asDetail(0.3 * depth)};
}

Vec2 placeForPin(const Scene& scene) {
  Scene tried = scene;
  tried.plug.pins.emplace_back(Vec2::Zero());
  return firstSuiting({scene.plug.body_width, scene.plug.body_height}, [&](const Vec2& place) {
    tried.plug.pins.back() = place;
    return !whyImpossible(tried);
  });
}

Block decoyFor(const Scene& scene) {
  const Socket& socket = scene.socket;
  Block decoy{Vec2::Zero(), socket.width, socket.height,
              std::min(socket.proud, SceneLimits::kBlockProud.high)};
  const std::vector<Box> others = scene.blockBoxes();
  Scene alone = scene;
  decoy.center = firstSuiting({scene.wall.width, scene.wall.height}, [&](const Vec2& place) {
    alone.blocks = {decoy};
    alone.blocks.front().center = place;
    const Box box = alone.blockBoxes().front();
    return !whyImpossible(alone) &&
           std::ranges::none_of(others, [&](const Box& other) { return other.intersects(box); });
  });
  return decoy;
}

}  // namespace blindplug
