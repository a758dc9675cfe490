#pragma once

#include "ui/state/view_model.h"
#include "ui/view/orbit_camera.h"

namespace blindplug {

/// The one camera that all 3D views share, and the preset that it is at, if any.
class Vantage : public QObject {
  Q_OBJECT

 public:
  Vantage(const ViewModel& model, QObject* parent);

  const OrbitCamera& camera() const { return camera_; }
  /// If so, each view keeps the camera's target on its own plug.
  bool follows() const { return viewpoint_ == Viewpoint::Follow; }

  void setViewpoint(Viewpoint viewpoint);
  void leaveViewpoint();
  /// The user's own move, which leaves every preset but Follow.
  void move(const OrbitCamera& camera);

 signals:
  void moved();
  void viewpointLeft();

 private:
  void frame();

  const ViewModel& model_;
  OrbitCamera camera_;
  std::optional<Viewpoint> viewpoint_ = Viewpoint::Overview;
};

}  // namespace blindplug
