#include "core/belief/face_contacts.h"

#include <numbers>

#include "core/scene/outline.h"

namespace blindplug {
namespace {

struct Span {
  double low;
  double high;
};

/// With the plug's position at a height (x) in this span, it could be blocked on these sides.
struct Touch {
  Span height;
  std::uint8_t sides;
};

Span distances(const Rect& area, const Vec2& point) {
  return {area.exteriorDistance(point), ((area.center() - point).cwiseAbs() + area.sizes() / 2).norm()};
}

/// The sides of anything that pushes along one of `directions`.
std::uint8_t sidesPushing(const Rect& directions) {
  std::uint8_t sides = 0;
  for (const int axis : {0, 1}) {
    if (directions.max()[axis] > 0) sides |= Sides::pushing(axis + 1, 1);
    if (directions.min()[axis] < 0) sides |= Sides::pushing(axis + 1, -1);
  }
  return sides;
}

/// What the face does to the pins while the plug's (y, z) is anywhere in one rectangle.
class FaceProbe {
 public:
  FaceProbe(const Scene& scene, const Eigen::Matrix3d& R_SP)
      : socket_(scene.socket), radius_(scene.plug.pin_radius), square_(R_SP.isIdentity(0.02)) {
    for (const Vec2& pin : scene.plug.pins) {
      const Vec3 ball = R_SP * Vec3(radius_, pin.x(), pin.y());
      pins_.push_back({ball.tail<2>(), ball.x() - radius_, pin});
      spread_.extend(ball.tail<2>());
    }
    if (socket_.recess) pit_ = Outline::hexagon(socket_.recess->width, socket_.recess->height);
  }

  /// Outside this box of plug positions the face is as good as flat.
  Box region() const {
    Vec2 half = Vec2::Constant(socket_.hole_radius + radius_);
    Vec2 pins = Vec2::Zero();
    for (const Pin& pin : pins_) pins = pins.cwiseMax(pin.offset.cwiseAbs());
    if (socket_.ring) half = pins.array() + socket_.ring->outer_radius + radius_;
    if (socket_.recess)
      half = Vec2(socket_.recess->width, socket_.recess->height).array() / 2 + 2 * socket_.recess->mouth;
    const double tilt = pins.norm();  // the most that tilting can raise or lower a tip
    const double top = socket_.ring ? socket_.ring->height : 0;
    return {Vec3(socket_.mouthLevel() - socket_.hole_depth, -half.x(), -half.y()),
            Vec3(top + tilt, half.x(), half.y())};
  }

  /// Whether a cell is fine enough to rest on a rim or a slope, or to enter a hole. A wide cell that could do
  /// so would fit a whole range of depths, and so keep far more mass than that minute chance deserves.
  bool resolves(const Rect& area) const { return area.sizes().maxCoeff() <= 5 * socket_.hole_radius; }

  bool square() const { return square_; }

  bool allPinsOnFace(const Rect& area) const {
    return socket_.face().contains(Rect(area.min() + spread_.min(), area.max() + spread_.max()));
  }

  /// Whether, anywhere in `area`, a pressed plug would slip off the holes' rims and in.
  bool slipsIn(const Rect& area) const {
    constexpr double kHoldingSlope = 0.3;  // the sine of the steepest slope on which friction holds a tip
    return std::ranges::all_of(pins_, [&](const Pin& pin) {
      return distances(area.translated(pin.offset), pin.hole).high <
             socket_.hole_radius - kHoldingSlope * radius_;
    });
  }

  /// Fills `touches`, and returns a height below which the plug cannot be.
  double probe(const Rect& area, std::vector<Touch>& touches) const {
    touches.clear();
    double lowest = -std::numeric_limits<double>::infinity();
    for (const Pin& pin : pins_) {
      const std::size_t first = touches.size();
      const Rect tip = area.translated(pin.offset);
      double rest = socket_.recess ? probeRecess(tip, touches) : 0;
      if (rest <= socket_.mouthLevel()) rest = probeHole(tip, pin.hole, touches);
      if (socket_.ring) rest = std::max(rest, probeRing(tip, touches));
      for (std::size_t i = first; i < touches.size(); ++i) {
        touches[i].height = {touches[i].height.low - pin.height, touches[i].height.high - pin.height};
      }
      if (socket_.face().contains(tip)) lowest = std::max(lowest, rest - pin.height);
    }
    return lowest;
  }

 private:
  struct Pin {
    Vec2 offset;    ///< of its tip from the plug's position
    double height;  ///< likewise, along x
    Vec2 hole;
  };

  /// How far a round tip sinks past a sharp rim when its axis is `gap` clear of it; `most` once it is past.
  double sag(double gap, double most) const {
    if (gap >= radius_) return most;
    return gap <= 0 ? 0 : std::min(most, radius_ - std::sqrt(radius_ * radius_ - gap * gap));
  }

  // Each of these adds one pin's touches, and returns the lowest that its tip could rest.

  double probeHole(const Rect& tip, const Vec2& hole, std::vector<Touch>& touches) const {
    const double level = socket_.mouthLevel();
    touches.push_back({{level, level}, Sides::kAhead});
    const double gap = socket_.hole_radius - tip.exteriorDistance(hole);
    if (gap <= 0) return level;
    if (!resolves(tip)) {  // the rim can still be felt in passing
      touches.push_back({{level, level}, Sides::kEdges});
      return level;
    }
    const double rest = level - sag(gap, socket_.hole_depth);
    // Pins that have gone in rub sideways. Only turned ones can wedge, and so be held with no sideways force.
    touches.push_back({{rest, level}, Sides::kEdges | Sides::kBehind});
    touches.push_back({{square_ ? std::max(rest, level - radius_ / 4) : rest, level}, Sides::kAhead});
    return rest;
  }

  double probeRing(const Rect& tip, std::vector<Touch>& touches) const {
    const Ring& ring = *socket_.ring;
    const Span r = distances(tip, Vec2::Zero());
    const double nearest = std::max(ring.inner_radius - r.high, r.low - ring.outer_radius);
    const double farthest = std::max(ring.inner_radius - r.low, r.high - ring.outer_radius);
    const Span height{ring.height - sag(farthest, ring.height), ring.height - sag(nearest, ring.height)};
    if (nearest < radius_) {
      std::uint8_t sides = resolves(tip) ? Sides::kAhead : 0;
      if (r.high > ring.outer_radius) sides |= sidesPushing(tip);
      if (r.low < ring.inner_radius) sides |= sidesPushing(Rect(-tip.max(), -tip.min()));
      touches.push_back({height, sides});
    }
    return farthest < radius_ ? height.low : -std::numeric_limits<double>::infinity();
  }

  double probeRecess(const Rect& tip, std::vector<Touch>& touches) const {
    const Recess& recess = *socket_.recess;
    Span beyond{-1, -1};  // how far the pin's axis is outside the pit
    Rect pushes;
    for (const HalfPlane& side : pit_.sides) {
      const double middle = side.distance(tip.center());
      const double spread = side.normal.cwiseAbs().dot(tip.sizes()) / 2;
      beyond = {std::max(beyond.low, middle - spread), std::max(beyond.high, middle + spread)};
      if (middle + spread > -radius_) pushes.extend(-side.normal);
    }
    if (pushes.isEmpty()) return -recess.depth;
    const double low = beyond.low <= -radius_ ? -recess.depth : std::min(0.0, beyond.low - recess.mouth);
    const double high = std::min(0.0, beyond.high - recess.mouth + (std::numbers::sqrt2 - 1) * radius_);
    if (beyond.low < recess.mouth) touches.push_back({{low, high}, sidesPushing(pushes)});
    if (resolves(tip)) touches.push_back({{std::max(low, -recess.mouth - radius_), high}, Sides::kAhead});
    if (beyond.high > recess.mouth) touches.push_back({{0, 0}, Sides::kAhead});
    return low;
  }

  const Socket& socket_;
  double radius_;
  bool square_;  ///< the plug is within about a degree of straight
  std::vector<Pin> pins_;
  Rect spread_;
  Outline pit_;
};

/// Marks a range of cells column by column. A column is the cells that share one (y, z).
class ColumnMarker {
 public:
  ColumnMarker(const FaceProbe& face, const CellRange& cells, std::uint8_t sides, TouchMap& map)
      : face_(face),
        map_(map),
        first_cell_(cells.begin),
        first_reach_(map.reachOf({cells.begin, cells.begin + 1})),
        per_metre_(1 / map.grid().cell.x()),
        count_(cells.end.x() - cells.begin.x()),
        stride_(map.grid().offset({1, 0, 0})),
        sides_(sides) {}

  void mark(int y, int z) {
    const Vec2 shift =
        Vec2(y - first_cell_.y(), z - first_cell_.z()).cwiseProduct(map_.grid().cell.tail<2>());
    const Rect area = faceOf(first_reach_).translated(shift);
    const int first_possible = firstReaching(face_.probe(area, touches_));
    const double deepest =
        std::ranges::min(touches_, {}, [](const Touch& touch) { return touch.height.low; }).height.low;
    std::uint8_t* const column = &map_.at({first_cell_.x(), y, z});
    const auto change = [column, stride = stride_](int begin, int end, std::uint8_t keep, std::uint8_t add) {
      for (std::ptrdiff_t i = begin; i < end; ++i) column[i * stride] = (column[i * stride] & keep) | add;
    };

    change(0, first_possible, Sides::kAll, TouchMap::kImpossible);
    // A column that also reaches off the face keeps the sides that the blocks gave it.
    change(std::max(first_possible, firstReaching(deepest)), count_,
           face_.allPinsOnFace(area) ? 0 : Sides::kAll, 0);
    for (const Touch& touch : touches_) {
      if ((touch.sides & sides_) == 0) continue;
      change(std::max(first_possible, firstReaching(touch.height.low)), firstAbove(touch.height.high),
             Sides::kAll, touch.sides);
    }
  }

 private:
  // Each counts cells up a column, and clamps first so that truncating rounds down.
  int firstReaching(double x) const {
    return count_ - cellsIn(count_ - (x - first_reach_.max().x()) * per_metre_);
  }
  int firstAbove(double x) const { return cellsIn((x - first_reach_.min().x()) * per_metre_ + 1); }
  int cellsIn(double cells) const { return static_cast<int>(std::clamp<double>(cells, 0, count_)); }

  const FaceProbe& face_;
  TouchMap& map_;
  Index3 first_cell_;
  Box first_reach_;
  double per_metre_;
  int count_;
  std::ptrdiff_t stride_;
  std::uint8_t sides_;
  std::vector<Touch> touches_;
};

/// Resting on the face is evidence too: a plug pressed squarely over the holes would not stay there.
void ruleOutHovering(const Socket& socket, const FaceProbe& face, TouchMap& map) {
  const Grid& grid = map.grid();
  const double r = socket.hole_radius;
  const double level = socket.mouthLevel();
  forEachRow(grid.overlapping({Vec3(level - r, -r, -r), Vec3(level + r, r, r)}),
             [&](Index3 cell, int length) {
               for (; length > 0; --length, ++cell.y()) {
                 if (face.slipsIn(faceOf(boxAround(grid.center(cell), grid.cell))))
                   map.at(cell) |= TouchMap::kImpossible;
               }
             });
}

}  // namespace

void markFaceContacts(const Scene& scene, const Eigen::Matrix3d& R_SP, std::uint8_t sides, TouchMap& map) {
  const FaceProbe face(scene, R_SP);
  const bool feels_ring = (sides & Sides::kEdges) != 0;
  if (!scene.socket.recess && !feels_ring &&
      !face.resolves(faceOf(map.reachOf({Index3::Zero(), Index3::Ones()}))))
    return;
  const CellRange cells = map.reaching(face.region());
  if (cells.empty()) return;
  ColumnMarker marker(face, cells, sides, map);
  for (int z = cells.begin.z(); z < cells.end.z(); ++z) {
    for (int y = cells.begin.y(); y < cells.end.y(); ++y) marker.mark(y, z);
  }
  if (sides == Sides::kAhead && face.square()) ruleOutHovering(scene.socket, face, map);
}

}  // namespace blindplug
