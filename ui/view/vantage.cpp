#include "ui/view/vantage.h"

namespace blindplug {

Vantage::Vantage(const ViewModel& model, QObject* parent) : QObject(parent), model_(model) {
  connect(&model, &ViewModel::sceneChanged, this, &Vantage::frame);
  frame();
}

void Vantage::setViewpoint(Viewpoint viewpoint) {
  viewpoint_ = viewpoint;
  frame();
}

void Vantage::leaveViewpoint() {
  if (std::exchange(viewpoint_, std::nullopt)) emit viewpointLeft();
}

void Vantage::move(const OrbitCamera& camera) {
  camera_ = camera;
  if (!follows()) leaveViewpoint();
  emit moved();
}

void Vantage::frame() {
  if (!viewpoint_) return;
  camera_.frame(*viewpoint_, model_.scene());
  emit moved();
}

}  // namespace blindplug
