#include "core/planning/flight.h"

#include "core/planning/leg.h"
#include "core/planning/lookalikes.h"

namespace blindplug {
namespace {

/// What becomes of the hypotheses that do not fly straight to the socket.
class Landings {
 public:
  Landings(const Terrain& terrain, const Box& doubt) : terrain_(terrain) {
    // A wall that is small beside the doubt takes many tries to meet.
    constexpr double kWidthsInOneTry = 1.5;
    const Rect& rim = terrain.wall().rim;
    const Vec2 tries = faceOf(doubt).sizes().cwiseQuotient(kWidthsInOneTry * rim.sizes()).cwiseMax(1);
    starting_over_ = rim.diagonal().norm() * tries.prod();
  }

  /// The controller climbs straight out along an edge, and slides along the back to one.
  void add(const Vec3& place, const Crossing& crossing, int leg) {
    constexpr double kRoundTheBack = 0.1;  // more than the shortest way [m]
    const Rect& rim = terrain_.wall().rim;
    Vec2 on_wall = keptWithin(rim, place.tail<2>());
    if (crossing.axis > 0) {
      at_edge_.at(crossing.side() - 2).add(on_wall);
      detours_ += Ground::kSlip;
    } else if (crossing.falling) {
      on_face_.at(leg).add(on_wall);
    } else {
      const bool left = on_wall.x() < rim.center().x();
      on_wall.x() = (left ? rim.min() : rim.max()).x();
      at_edge_.at(left ? 0 : 1).add(on_wall);
      detours_ += kRoundTheBack;
    }
    detours_ += terrain_.wall_block.max().x() - place.x() + (on_wall - place.tail<2>()).norm();
  }

  /// One that is no wiser costs so much that plans go on until they have caught it.
  void addLost(const Vec3& place) {
    constexpr double kMarkUp = 1.25;
    detours_ += kMarkUp * (place.norm() + starting_over_);
  }

  double cost() const {
    Lookalikes all;
    for (const Lookalikes& group : on_face_) all.add(group);
    const Vec2 usual = all.variance();
    double sum = detours_;
    for (const Lookalikes& group : on_face_) sum += group.cost(terrain_.wall(), group.varianceNear(usual));
    for (const Lookalikes& group : at_edge_) sum += group.cost(terrain_.wall());
    return sum;
  }

 private:
  const Terrain& terrain_;
  /// By leg: on a slanting way, when the face is met says something of where.
  std::array<Lookalikes, Outlook::kMostCorners> on_face_;
  std::array<Lookalikes, 4> at_edge_;
  double detours_ = 0;
  double starting_over_ = 0;  ///< [m]
};

bool comesFirst(const std::optional<Crossing>& one, const std::optional<Crossing>& other) {
  return one && (!other || one->fraction < other->fraction);
}

}  // namespace

Flight::Flight(const Terrain& terrain, std::vector<Vec3> hypotheses)
    : terrain_(terrain), hypotheses_(std::move(hypotheses)) {
  for (Vec3& p : hypotheses_) {
    for (const Box& block : {terrain.table_block, terrain.wall_block, terrain.socket_block})
      p = keptOutOf(block, p);
    doubt_.extend(p);
  }
}

Forecast Flight::forecast(const Plan& plan) const {
  constexpr double kTouching = 0.01;  // [m]
  Landings landings(terrain_, doubt_);
  const auto stop = [&](const Leg<3>& leg, const Vec3& hypothesis) {
    const auto wall = leg.entering(terrain_.wall_block, hypothesis);
    const auto table = leg.entering(terrain_.table_block, hypothesis);
    const auto socket = leg.entering(terrain_.socket_block, hypothesis);
    const bool on_table = comesFirst(table, wall);
    const auto met = on_table ? table : wall;
    if (!met || comesFirst(socket, met)) return socket;
    // Only the table's front leads to the wall, and a back that the plug is already touching is no news.
    const bool front = met->axis == 0 && met->falling;
    const bool back_again = met->axis == 0 && std::abs(leg.at(*met).x()) < kTouching;
    if (!front && (on_table || back_again)) {
      landings.addLost(hypothesis + leg.at(*met));
    } else {
      landings.add(hypothesis + leg.at(*met), *met, leg.number);
    }
    return met;
  };
  const Forecast flown =
      runAlong<3>(plan, hypotheses_, stop, [&](const Vec3& place) { landings.addLost(place); });
  return {(flown.distance + landings.cost()) / std::ssize(hypotheses_), flown.corners};
}

// Each corner brings one of the doubt's far corners, in depth and width, just to the wall. Before them
// comes one that leans to a side.
Plan Flight::sketch(Random& random) const {
  constexpr double kWellIn = 0.01;  // [m]
  const Box wall = widened(terrain_.wall_block, -kWellIn);
  std::array<Vec3, 4> farthest;
  for (std::size_t i = 0; i < farthest.size(); ++i) {
    const Vec3 outwards =
        Vec3(i % 2 == 0 ? 1 : -1, i < 2 ? 1 : -1, 0).cwiseQuotient(doubt_.sizes().cwiseMax(kWellIn));
    farthest.at(i) = std::ranges::max(hypotheses_, {}, [&](const Vec3& p) { return p.dot(outwards); });
  }
  random.shuffle(farthest);

  const Vec3& some = hypotheses_[random.below(hypotheses_.size())];
  const Vec2 target = terrain_.wall().target.center();
  const Vec2 to_target = target - faceOf(doubt_).center();
  double lean = (doubt_.center().y() - some.y()) * random.uniform();
  // Where either side would do, always the same one: a mixture that is taught both learns neither.
  constexpr double kEven = 0.02;
  if (std::abs(to_target.x()) < kEven * doubt_.sizes().y()) lean = std::abs(lean);
  Plan plan{{wall.max().x() - some.x(), to_target.x() + lean, to_target.y()}};
  for (const Vec3& p : farthest) {
    const Vec3 place = p + plan.back();
    if (!wall.contains(place)) plan.emplace_back(keptWithin(wall, place) - p);
  }
  return plan;
}

Vec3 Flight::scale() const {
  return Vec3(1, 1, 0.5) * (faceOf(doubt_).diagonal().norm() + doubt_.center().norm()) / 5;
}

}  // namespace blindplug
