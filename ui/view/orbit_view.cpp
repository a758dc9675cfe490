#include "ui/view/orbit_view.h"

#include <QMouseEvent>

namespace blindplug {

OrbitView::OrbitView(const ViewModel& model, Vantage& vantage) : model_(model), vantage_(vantage) {
  connect(&vantage_, &Vantage::moved, this, &OrbitView::aim);
}

void OrbitView::resizeEvent(QResizeEvent* /*event*/) {
  aim();
}

void OrbitView::mousePressEvent(QMouseEvent* event) {
  last_pointer_ = event->position();
  emit pressed();
}

void OrbitView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF step = event->position() - std::exchange(last_pointer_, event->position());
  if (event->buttons() == Qt::NoButton) return;
  if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
    camera_.orbit(step);
  } else {
    camera_.pan(step);
    vantage_.leaveViewpoint();
  }
  vantage_.move(camera_);
}

void OrbitView::wheelEvent(QWheelEvent* event) {
  constexpr double kZoomPerNotch = 0.85;
  const double factor =
      std::pow(kZoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
  camera_.zoom(factor, vantage_.follows() ? camera_.target()
                                          : camera_.pointAt(event->position(), model_.scene().wallBox()));
  vantage_.move(camera_);
}

void OrbitView::aimFollowing(const std::optional<Vec3>& plug) {
  const Vec3 last_target = camera_.target();
  camera_ = vantage_.camera();
  camera_.setViewSize(size());
  if (vantage_.follows()) camera_.setTarget(plug.value_or(last_target));
  look(camera_);
}

}  // namespace blindplug
