#include "core/scene/scene.h"

#include <fmt/core.h>

#include "core/scene/limits.h"
#include "core/scene/outline.h"

namespace blindplug {
namespace {

using Reason = std::optional<std::string>;

std::string mm(double metres) {
  return fmt::format("{:.1f} mm", metres * 1000);
}

Reason whyPinsCannotEnter(const Socket& socket, const Plug& plug) {
  if (socket.hole_radius <= plug.pin_radius) {
    return fmt::format(
        "hole_radius is {} but the pins have radius {}, so the plug cannot enter. Make the holes wider than "
        "the pins.",
        mm(socket.hole_radius), mm(plug.pin_radius));
  }
  const double needed = Scene::kConnectedDepth + (socket.ring ? socket.ring->height : 0);
  if (socket.hole_depth <= Scene::kConnectedDepth || plug.pin_length <= needed) {
    return fmt::format(
        "the pins must enter {} to connect. Make hole_depth ({}) more than that, and pin_length ({}) more "
        "than {}.",
        mm(Scene::kConnectedDepth), mm(socket.hole_depth), mm(plug.pin_length), mm(needed));
  }
  for (std::size_t i = 0; i < plug.pins.size(); ++i) {
    const Vec2& pin = plug.pins[i];
    if (Outline::hexagon(plug.body_width, plug.body_height).distance(pin) > -socket.hole_radius ||
        Outline::rectangle(socket.face()).distance(pin) > -2 * socket.hole_radius ||
        (socket.ring && pin.norm() + socket.hole_radius > socket.ring->inner_radius)) {
      return fmt::format(
          "plug.pins[{}] and its hole must lie inside the plug's body, the socket's face and any ring. Move "
          "it inwards.",
          i);
    }
    for (std::size_t j = 0; j < i; ++j) {
      if ((pin - plug.pins[j]).norm() < 2.5 * socket.hole_radius) {
        return fmt::format(
            "the holes for plug.pins[{}] and plug.pins[{}] run together. Put the pins at least {} apart.", j,
            i, mm(2.5 * socket.hole_radius));
      }
    }
  }
  return {};
}

Reason whyGuideDoesNotFit(const Socket& socket, const Plug& plug) {
  if (socket.ring && socket.recess) return "the socket has both a ring and a recess. Keep one.";
  if (const auto& ring = socket.ring;
      ring && (ring->inner_radius >= ring->outer_radius ||
               2 * ring->outer_radius > std::min(socket.width, socket.height))) {
    return "the ring's outer_radius must be more than its inner_radius, and the ring must fit on the "
           "socket's face.";
  }
  if (!socket.recess) return {};
  const Recess& recess = *socket.recess;
  if (recess.width < recess.height || recess.width <= plug.body_width || recess.height <= plug.body_height) {
    return fmt::format(
        "the recess is {} by {} but the plug's body is {} by {}. Make the recess larger than the body, and "
        "no higher than wide.",
        mm(recess.width), mm(recess.height), mm(plug.body_width), mm(plug.body_height));
  }
  if (recess.mouth >= recess.depth || recess.width + 3 * recess.mouth > socket.width ||
      recess.height + 3 * recess.mouth > socket.height) {
    return "the recess's mouth must be less than its depth, and must fit on the socket's face. Make the "
           "mouth smaller.";
  }
  if (recess.depth + Scene::kConnectedDepth >= plug.pin_length + plug.body_length) {
    return fmt::format(
        "the recess is {} deep, so the holder meets the face before the plug connects. Make it shallower.",
        mm(recess.depth));
  }
  return {};
}

Reason whyBlockCannotStand(const Scene& scene, const Box& block) {
  constexpr double kFlush = 1e-9;  // rounding must not refuse a block that ends with the wall [m]
  const Rect face = faceOf(block);
  if (!faceOf(scene.wallBox()).contains(Rect(face.min().array() + kFlush, face.max().array() - kFlush)))
    return "reaches past the wall's edge. Move it inwards or make it smaller.";
  if (face.intersects(scene.socket.face())) return "lies over the socket or against it. Move it aside.";
  if (face.intersects(scene.plug.outline()) && block.max().x() >= scene.goal().x() + scene.plug.pin_length)
    return "is in the plug's way into the socket. Move it aside or make it stand out less.";
  if (block.max().x() >= scene.startBox().min().x())
    return "stands out as far as the start box. Make it stand out less, or move the start box outwards.";
  return {};
}

Reason whyBlocksCannotStand(const Scene& scene) {
  const std::vector<Box> blocks = scene.blockBoxes();
  if (blocks.size() > SceneLimits::kMostBlocks)
    return fmt::format("there are {} blocks. Keep at most {}.", blocks.size(), SceneLimits::kMostBlocks);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (const Reason reason = whyBlockCannotStand(scene, blocks[i]))
      return fmt::format("blocks[{}] {}", i, *reason);
  }
  return {};
}

}  // namespace

Rect Plug::outline() const {
  const Vec2 half = (Vec2(body_width, body_height) / 2).cwiseMax(holder_radius);
  return {-half, half};
}

Box Scene::wallBox() const {
  return boxAround(fromWall({-wall.thickness / 2, 0, 0}), {wall.thickness, wall.width, wall.height});
}

Box Scene::tableBox() const {
  return boxAround(fromWall({-table.depth / 2, 0, -(wall.height + table.thickness) / 2}),
                   {table.depth, table.width, table.thickness});
}

Box Scene::socketBox() const {
  constexpr double kBacking = 0.002;  // behind the holes
  const double depth =
      std::max(socket.proud + wall.thickness, socket.hole_depth - socket.mouthLevel() + kBacking);
  return boxAround({-depth / 2, 0, 0}, {depth, socket.width, socket.height});
}

std::vector<Box> Scene::blockBoxes() const {
  std::vector<Box> boxes;
  boxes.reserve(blocks.size());
  for (const Block& block : blocks) {
    const double sunk = wall.thickness / 2;
    boxes.push_back(boxAround(fromWall({(block.proud - sunk) / 2, block.center.x(), block.center.y()}),
                              {block.proud + sunk, block.width, block.height}));
  }
  return boxes;
}

std::optional<std::string> whyImpossible(const Scene& scene) {
  const Socket& socket = scene.socket;
  if (scene.plug.body_width < scene.plug.body_height)
    return "the plug's body must be at least as wide as it is high.";
  if (2 * std::abs(socket.center.x()) + socket.width >= scene.wall.width ||
      2 * std::abs(socket.center.y()) + socket.height >= scene.wall.height) {
    return "the socket reaches past the wall's edge. Move it inwards or make the wall larger.";
  }
  if (scene.startBox().min().x() <= (socket.ring ? socket.ring->height : 0)) {
    return "the start box reaches the socket or the wall. Move its center outwards or make it thinner.";
  }
  if (Reason reason = whyPinsCannotEnter(socket, scene.plug)) return reason;
  if (Reason reason = whyGuideDoesNotFit(socket, scene.plug)) return reason;
  return whyBlocksCannotStand(scene);
}

}  // namespace blindplug
