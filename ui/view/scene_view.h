#pragma once

#include "ui/state/context.h"
#include "ui/view/canvas.h"

namespace blindplug {

/// The 3D view: it keeps the canvas in step with the session and the view model, and the mouse moves its
/// camera.
class SceneView : public Canvas {
  Q_OBJECT

 public:
  explicit SceneView(Context& context);

  void setViewpoint(Viewpoint viewpoint);

 signals:
  /// The user has moved the camera away from the preset.
  void viewpointLeft();
  void pressed();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void drawRoom();
  void drawEpisode();
  void drawLayer(Layer layer);
  void drawPlug(const Snapshot::Reality* reality);
  void drawForce();
  void aim();
  void leaveViewpoint();
  /// Null unless the layer is on and the snapshot has that part.
  const Snapshot::Belief* beliefFor(Layer layer) const;
  const Snapshot::Reality* realityFor(Layer layer) const;

  const Session& session_;
  const ViewModel& model_;
  OrbitCamera camera_;
  std::optional<Viewpoint> viewpoint_ = Viewpoint::Overview;
  QPointF last_pointer_;

  Item floor_ = add(Brush::Floor);
  Item fixture_ = add(Brush::Solid);
  Item plug_ = add(Brush::Solid);
  Item start_box_ = add(Brush::Lines);
  Item value_ = add(Brush::Dots);
  Item demonstrations_ = add(Brush::Lines);
  Item rollouts_ = add(Brush::Lines);
  Item belief_ = add(Brush::Dots);
  Item trail_ = add(Brush::Lines);
  Item force_ = add(Brush::Arrows);
  Item gap_ = add(Brush::Sights);
  Item most_likely_ = add(Brush::Sights);
};

}  // namespace blindplug
