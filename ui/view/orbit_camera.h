#pragma once

#include <QPointF>
#include <QSizeF>

#include "core/scene/scene.h"

namespace blindplug {

enum class Viewpoint { Overview, Front, Side, Top, Socket, Follow, Pins };

/// A camera that circles a target with z up, in S. Pixels are the view's, from its top left corner.
class OrbitCamera {
 public:
  /// Follow gives the angle and distance; the caller keeps the target on the plug. Pins faces a plug that is
  /// in the middle of the start box.
  void frame(Viewpoint viewpoint, const Scene& scene);
  void setViewSize(const QSizeF& size) { size_ = size.expandedTo({1, 1}); }
  void setTarget(const Vec3& target) { target_ = target; }

  void orbit(const QPointF& pixels);
  void pan(const QPointF& pixels);
  /// Multiplies the distance by `factor`, while `anchor` stays where it is on the screen.
  void zoom(double factor, const Vec3& anchor);
  /// What the user points at: the wall's face if it is there, otherwise a point as deep as the target.
  Vec3 pointAt(const QPointF& pixel, const Box& wall) const;

  const Vec3& target() const { return target_; }
  Vec3 eye() const { return target_ + distance_ * backwards(); }
  double distance() const { return distance_; }
  double aspect() const { return size_.width() / size_.height(); }
  /// The vertical one [rad]. It opens up in a narrow view, so that the presets always show the same width.
  double fieldOfView() const;

 private:
  Vec3 backwards() const;
  /// A step on the screen, as a step in the plane through the target.
  Vec3 inScene(const QPointF& pixels) const;

  Vec3 target_ = Vec3::Zero();
  double azimuth_ = 0;  ///< from +x towards +y [rad]
  double elevation_ = 0;
  double distance_ = 1;
  QSizeF size_{1, 1};
};

}  // namespace blindplug
