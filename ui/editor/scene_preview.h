#pragma once

#include "ui/view/orbit_view.h"

namespace blindplug {

/// The model's scene, with the plug in the middle of the start box.
class ScenePreview : public OrbitView {
 public:
  ScenePreview(const ViewModel& model, Vantage& vantage);

  /// Draws a line round this box, or round nothing.
  void outline(const std::optional<Box>& box);

 private:
  void drawScene();

  Item floor_ = add(Brush::Floor);
  Item fixture_ = add(Brush::Solid);
  Item plug_ = add(Brush::Solid);
  Item start_box_ = add(Brush::Lines);
  Item outline_ = add(Brush::Lines);
};

}  // namespace blindplug
