#pragma once

#include <QWidget>

#include "sim/workflow/snapshot.h"

namespace blindplug {

/// What a hand feels, seen along one axis. The plug stays in the middle; round it are the blocked sides, the
/// force and the last two seconds of motion. It is given a Touch and nothing else, so it cannot betray a
/// position.
class TouchDial : public QWidget {
 public:
  enum class Aspect { FacingWall, FromAbove };

  explicit TouchDial(Aspect aspect);

  void setTouch(const Snapshot::Touch& touch);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  /// A vector in S as the dial shows it, with y down.
  QPointF flatten(const Vec3& v) const;
  void paintFace(QPainter& painter, double radius) const;
  void paintSides(QPainter& painter, double radius) const;
  void paintMotion(QPainter& painter, double radius) const;
  void paintPlug(QPainter& painter, double radius) const;
  void paintForce(QPainter& painter, double radius) const;

  Aspect aspect_;
  Snapshot::Touch touch_;
};

}  // namespace blindplug
