#pragma once

#include "ui/view/canvas.h"
#include "ui/view/vantage.h"

namespace blindplug {

/// A canvas that looks at the model's scene from a vantage, which the mouse moves.
class OrbitView : public Canvas {
  Q_OBJECT

 public:
  OrbitView(const ViewModel& model, Vantage& vantage);

 signals:
  void pressed();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

  const ViewModel& model() const { return model_; }
  const OrbitCamera& camera() const { return camera_; }
  /// Looks from the vantage again.
  virtual void aim() { aimFollowing(std::nullopt); }
  /// A vantage that follows the plug looks at `plug`, or without one where it looked before.
  void aimFollowing(const std::optional<Vec3>& plug);

 private:
  const ViewModel& model_;
  Vantage& vantage_;
  OrbitCamera camera_;  ///< the vantage's, with this view's size and, if it follows, this view's plug
  QPointF last_pointer_;
};

}  // namespace blindplug
