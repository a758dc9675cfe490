#include "ui/view/orbit_camera.h"

#include <QtMath>
#include <algorithm>

namespace blindplug {
namespace {

constexpr double kNearest = 0.02;  // [m]
constexpr double kFarthest = 8;
constexpr double kSteepest = qDegreesToRadians(89.0);
constexpr double kOrbitPerPixel = 0.006;  // [rad]

}  // namespace

void OrbitCamera::frame(Viewpoint viewpoint, const Scene& scene) {
  const auto place = [this](const Vec3& target, double azimuth_degrees, double elevation_degrees,
                            double distance) {
    target_ = target;
    azimuth_ = qDegreesToRadians(azimuth_degrees);
    elevation_ = qDegreesToRadians(elevation_degrees);
    distance_ = std::clamp(distance, kNearest, kFarthest);
  };
  const Box room = scene.wallBox().merged(scene.startBox());
  const double size = room.diagonal().norm();
  switch (viewpoint) {
    case Viewpoint::Overview:
      return place(room.center() - Vec3(0, 0, 0.02 * size), 42, 21, 1.1 * size);
    case Viewpoint::Front:
      return place(scene.wallBox().center(), 0, 0, 1.1 * size);
    case Viewpoint::Side:
      return place(room.center(), 90, 0, 1.05 * size);
    case Viewpoint::Top:
      return place(room.center(), 0, 89, 1.15 * size);
    case Viewpoint::Socket:
      return place(Vec3::Zero(), 47, 18, 2.8 * std::max(scene.socket.width, scene.socket.height));
    case Viewpoint::Follow:
      return place(target_, 48, 22, 0.55);
    case Viewpoint::Pins:
      return place(
          scene.startBox().center() + Vec3::UnitX() * (scene.plug.pin_length + scene.plug.body_length), 128,
          18, 5 * std::max(scene.plug.outline().sizes().maxCoeff(), scene.plug.pin_length));
  }
}

void OrbitCamera::orbit(const QPointF& pixels) {
  azimuth_ -= pixels.x() * kOrbitPerPixel;
  elevation_ = std::clamp(elevation_ + pixels.y() * kOrbitPerPixel, -kSteepest, kSteepest);
}

void OrbitCamera::pan(const QPointF& pixels) {
  target_ -= inScene(pixels);
}

void OrbitCamera::zoom(double factor, const Vec3& anchor) {
  const double distance = std::clamp(distance_ * factor, kNearest, kFarthest);
  target_ = anchor + (target_ - anchor) * (distance / distance_);
  distance_ = distance;
}

Vec3 OrbitCamera::pointAt(const QPointF& pixel, const Box& wall) const {
  const Vec3 level = target_ + inScene(pixel - QPointF(size_.width(), size_.height()) / 2);
  const Vec3 ray = level - eye();
  const double reach = (wall.max().x() - eye().x()) / ray.x();
  const Vec3 hit = eye() + reach * ray;
  return ray.x() < 0 && reach > 0 && wall.exteriorDistance(hit) < 1e-6 ? hit : level;
}

double OrbitCamera::fieldOfView() const {
  constexpr double kHalfHeight = 0.29;  // at unit distance
  constexpr double kLeastHalfWidth = 0.5;
  return 2 * std::atan(std::max(kHalfHeight, kLeastHalfWidth / aspect()));
}

Vec3 OrbitCamera::backwards() const {
  return {std::cos(elevation_) * std::cos(azimuth_), std::cos(elevation_) * std::sin(azimuth_),
          std::sin(elevation_)};
}

Vec3 OrbitCamera::inScene(const QPointF& pixels) const {
  const Vec3 right = Vec3::UnitZ().cross(backwards()).normalized();
  const double per_pixel = 2 * distance_ * std::tan(fieldOfView() / 2) / size_.height();
  return per_pixel * (pixels.x() * right - pixels.y() * backwards().cross(right));
}

}  // namespace blindplug
