#include "ui/editor/scene_preview.h"

#include "ui/view/marks.h"
#include "ui/view/meshes.h"

namespace blindplug {

ScenePreview::ScenePreview(const ViewModel& model, Vantage& vantage) : OrbitView(model, vantage) {
  connect(&model, &ViewModel::sceneChanged, this, &ScenePreview::drawScene);
  drawScene();
}

void ScenePreview::outline(const std::optional<Box>& box) {
  constexpr double kClear = 0.004;  // [m]
  draw(outline_, box ? boxOutline({box->min().array() - kClear, box->max().array() + kClear}) : Vertices());
}

void ScenePreview::drawScene() {
  const Scene& scene = model().scene();
  draw(floor_, floorMesh(scene));
  draw(fixture_, fixtureMesh(scene));
  draw(plug_, plugMesh(scene.plug));
  draw(start_box_, boxOutline(scene.startBox()));
  place(plug_, Eigen::Translation3d(scene.startBox().center()) * scene.startOrientation());
}

}  // namespace blindplug
