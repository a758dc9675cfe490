#pragma once

#include <QImage>
#include <QTimer>
#include <QWindow>
#include <functional>
#include <memory>

#include "ui/view/orbit_camera.h"
#include "ui/view/vertex.h"

namespace blindplug {

/// A window in which Qt3D draws lists of vertices; no Qt3D type leaves its source file. It runs the engine
/// only after a change, so a still picture costs nothing.
class Canvas : public QWindow {
 public:
  /// One list of vertices, by the order in which it was added.
  enum class Item : std::size_t {};

  /// Chooses renderer and surface format. Call it before the QApplication exists.
  static void prepare();
  /// Whether this display has OpenGL 3.3. Without it, no Canvas may be made.
  static bool isSupported();

  Canvas();
  ~Canvas() override;

  Item add(Brush brush);
  /// No vertices hide the item.
  void draw(Item item, const Vertices& vertices);
  /// Moves an item without touching its vertices; no pose hides it.
  void place(Item item, const std::optional<Eigen::Isometry3d>& pose);
  void look(const OrbitCamera& camera);
  /// The one thing that casts a shadow: a round bar between two points. No radius, no shadow.
  void castShadow(const Vec3& from, const Vec3& to, double radius);
  /// Calls `receive` with the next frame that is drawn.
  void capture(std::function<void(const QImage&)> receive);

 protected:
  void exposeEvent(QExposeEvent* event) override;

 private:
  struct Graph;

  void redraw();
  void wake();
  void renderFrame();

  std::unique_ptr<Graph> graph_;
  QTimer frame_timer_;
  int frames_owed_ = 0;
  int redraws_ = 0;
};

}  // namespace blindplug
