#include "core/scene/clearance.h"

#include "core/scene/outline.h"

namespace blindplug {
namespace {

double signedDistance(const Box& box, const Vec3& point) {
  if (!box.contains(point)) return box.exteriorDistance(point);
  return -(point - box.min()).cwiseMin(box.max() - point).minCoeff();
}

}  // namespace

// The edges of each part are enough: a socket is too wide to reach between them.
PlugSurface::PlugSurface(const Plug& plug) {
  constexpr int kHolderSides = 24;
  const auto at = [](double x, const Vec2& point) { return Vec3(x, point.x(), point.y()); };
  const auto add_prism = [&](const Polygon& corners, double front, double back) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      addLine(at(front, corners[i]), at(front, corners[(i + 1) % corners.size()]), 0);
      addLine(at(front, corners[i]), at(back, corners[i]), 0);
    }
  };
  for (const Vec2& pin : plug.pins)
    addLine(at(plug.pin_radius, pin), at(plug.pin_length, pin), plug.pin_radius);
  const double body_end = plug.pin_length + plug.body_length;
  add_prism(Outline::hexagon(plug.body_width, plug.body_height).corners(), plug.pin_length, body_end);
  add_prism(Outline::round(Vec2::Zero(), plug.holder_radius, kHolderSides).corners(), body_end,
            body_end + plug.holder_length);
}

bool PlugSurface::isWithin(double distance, const Box& box, const Pose& X_SP) const {
  return box.exteriorDistance(X_SP.position) <= reach_ + distance && distanceTo(box, X_SP) <= distance;
}

double PlugSurface::distanceTo(const Box& box, const Pose& X_SP) const {
  const Eigen::Matrix3d R_SP = X_SP.orientation.toRotationMatrix();
  double least = std::numeric_limits<double>::infinity();
  for (const Ball& ball : balls_)
    least = std::min(least, signedDistance(box, X_SP.position + R_SP * ball.center) - ball.radius);
  return least;
}

void PlugSurface::addLine(const Vec3& from, const Vec3& to, double radius) {
  constexpr double kSpacing = 0.003;  // [m]
  const int steps = 1 + static_cast<int>((to - from).norm() / kSpacing);
  for (int i = 0; i <= steps; ++i) balls_.push_back({from + (to - from) * i / steps, radius});
  reach_ = std::max({reach_, from.norm() + radius, to.norm() + radius});
}

double straightLineToSocket(const Scene& scene, const Vec3& start) {
  Box socket = scene.socketBox();
  if (scene.socket.ring) socket.max().x() += scene.socket.ring->height;
  return std::max(0.0, PlugSurface(scene.plug).distanceTo(socket, {start, scene.startOrientation()}));
}

}  // namespace blindplug
