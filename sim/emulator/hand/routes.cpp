#include "sim/emulator/hand/routes.h"

#include <numbers>

namespace blindplug {
namespace {

constexpr double kHover = 0.003;  // [m]

/// Leans the handle by `angle` towards `azimuth`, which runs from y to z.
Rotation leaning(double angle, double azimuth) {
  return turnBy(angle * Vec3(0, -std::sin(azimuth), std::cos(azimuth)));
}

Route turningInAir(const Scene& scene) {
  const Vec3 place(scene.socketBox().max().x() + 0.4, 0, 0.1);
  Route route{{{place}}};
  for (const Vec3& turn : {Vec3(0, 1.5, 0), Vec3(1.6, 0, 0.3), Vec3(0, -1.5, 0), Vec3(-1.6, 0, -0.3),
                           Vec3(-0.7, 1, 0), Vec3(0.9, 0.3, 0), Vec3(0, 0, 0)}) {
    const Rotation next = turnBy(turn);
    route.push_back({{place, next}, next.angularDistance(route.back().pose.orientation) / 1.1});
  }
  return route;
}

Route seating(const Scene& scene) {
  const Pose in_front{{scene.socketBox().max().x() + kHover, 0, 0}};
  return {{in_front}, {in_front, 1, -Vec3::UnitX()}};
}

/// It begins near the corner that is farthest from the socket.
Route rockingOnWall(const Scene& scene) {
  constexpr double kLean = 0.55;  // [rad]
  constexpr int kAzimuths = 8;
  const Vec3 across(0, std::copysign(scene.wall.width, scene.socket.center.x()), 0);
  const Vec3 upwards(0, 0, std::copysign(scene.wall.height, scene.socket.center.y()));
  const Vec3 spot = scene.fromWall(Vec3(kHover, 0, 0) - 0.35 * (across + upwards));
  const Vec3 in = -Vec3::UnitX();
  Route route{{{spot}}, {{spot}, 0.5, in}};
  for (int i = 0; i <= kAzimuths; ++i)
    route.push_back({{spot, leaning(kLean, 2 * std::numbers::pi * i / kAzimuths)}, 0.9, in});
  route.push_back({{spot}, 0.9, in});
  for (const Vec3& slide : {upwards, across}) {
    route.push_back({{spot + slide / 2}, slide.norm() * 3.5, in});
    route.push_back({{spot}, slide.norm() * 3.5, in});
  }
  return route;
}

Route tracingEdges(const Scene& scene) {
  const Plug& plug = scene.plug;
  const double depth = -(plug.pin_length + plug.body_length + plug.holder_length / 2);
  const double side = scene.wall.width / 2 + plug.holder_radius + kHover;
  const double top = scene.wall.height / 2 + plug.holder_radius + kHover;
  const auto at = [&](double y, double z, double azimuth) {
    return Pose{scene.fromWall({depth, y, z}), leaning(0.04, azimuth)};
  };
  const Pose first{at(-0.3 * side, top, 0).position};
  const Pose round_corner = at(side + 0.02, top + 0.02, 0);
  const Vec3 down = -Vec3::UnitZ();
  const Vec3 left = -Vec3::UnitY();
  return {{first},
          {first, 0.5, down},
          {at(0.85 * side, top, 1.5), 3.5, down},
          {at(0.85 * side, top + 0.02, 0), 0.3},
          {round_corner, 0.4},
          {at(side + 0.01, 0.7 * top, 0), 0.5},
          {at(side, 0.7 * top, 3), 0.6, left},
          {at(side, 0, 4), 2.5, left},
          {at(side + 0.02, 0, 0), 0.3},
          {round_corner, 0.8},
          {{first.position + Vec3(0, 0, 0.02)}, 1.2},
          {first, 0.3}};
}

}  // namespace

double durationOf(const Route& route) {
  double duration = 0;
  for (const Waypoint& waypoint : route) duration += waypoint.seconds;
  return duration;
}

Waypoint pointAt(const Route& route, double time) {
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Waypoint& next = route[i];
    if (time < next.seconds)
      return {between(route[i - 1].pose, next.pose, time / next.seconds), 0, next.press};
    time -= next.seconds;
  }
  return route.back();
}

Route routeOf(Act act, const Scene& scene) {
  if (act == Act::Seat) return seating(scene);
  if (act == Act::Wall) return rockingOnWall(scene);
  return act == Act::Edges ? tracingEdges(scene) : turningInAir(scene);
}

}  // namespace blindplug
