#include "ui/view/scene_view.h"

#include <QMouseEvent>

#include "ui/view/marks.h"
#include "ui/view/meshes.h"

namespace blindplug {
namespace {

constexpr double kZoomPerNotch = 0.85;
// The arrow's length is a fraction of the viewing distance, so that it reads the same at any zoom.
constexpr double kArrowPerNewton = 0.022;
constexpr double kLongestArrow = 10;  // [N]

}  // namespace

SceneView::SceneView(Context& context) : session_(context.session), model_(context.view) {
  connect(&model_, &ViewModel::sceneChanged, this, &SceneView::drawRoom);
  connect(&model_, &ViewModel::layerChanged, this, &SceneView::drawLayer);
  connect(&session_, &Session::snapshotChanged, this, &SceneView::drawEpisode);
  drawRoom();
}

void SceneView::setViewpoint(Viewpoint viewpoint) {
  viewpoint_ = viewpoint;
  camera_.frame(viewpoint, model_.scene());
  aim();
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
  camera_.setViewSize(size());
  aim();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
  last_pointer_ = event->position();
  emit pressed();
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF step = event->position() - std::exchange(last_pointer_, event->position());
  if (event->buttons() == Qt::NoButton) return;
  if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
    camera_.orbit(step);
    if (viewpoint_ != Viewpoint::Follow) leaveViewpoint();
  } else {
    camera_.pan(step);
    leaveViewpoint();
  }
  aim();
}

void SceneView::wheelEvent(QWheelEvent* event) {
  const double factor =
      std::pow(kZoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
  if (viewpoint_ == Viewpoint::Follow) {
    camera_.zoom(factor, camera_.target());
  } else {
    camera_.zoom(factor, camera_.pointAt(event->position(), model_.scene().wallBox()));
    leaveViewpoint();
  }
  aim();
}

void SceneView::drawRoom() {
  const Scene& scene = model_.scene();
  draw(floor_, floorMesh(scene));
  draw(fixture_, fixtureMesh(scene));
  draw(plug_, plugMesh(scene.plug));
  draw(start_box_, boxOutline(scene.startBox()));
  if (viewpoint_) camera_.frame(*viewpoint_, scene);
  drawEpisode();
}

void SceneView::drawEpisode() {
  for (const Layer layer : {Layer::Belief, Layer::MostLikely, Layer::Plug}) drawLayer(layer);
  aim();
}

void SceneView::drawLayer(Layer layer) {
  const bool shown = model_.shows(layer);
  const Snapshot::Belief* belief = beliefFor(layer);
  switch (layer) {
    case Layer::Belief:
      return draw(belief_, belief != nullptr ? beliefCloud(belief->mass) : Vertices());
    case Layer::MostLikely:
      return draw(most_likely_, belief != nullptr
                                    ? crossHairs(belief->features.most_likely, Theme::kMostLikely)
                                    : Vertices());
    case Layer::Plug:
      return drawPlug(realityFor(layer));
    case Layer::Force:
      return drawForce();
    case Layer::Value:
      return draw(value_, shown && model_.value() ? valueCloud(*model_.value()) : Vertices());
    case Layer::Rollouts:
    case Layer::Demonstrations:
      return draw(layer == Layer::Rollouts ? rollouts_ : demonstrations_,
                  shown ? pathLines(model_.paths(layer)) : Vertices());
  }
}

void SceneView::drawPlug(const Snapshot::Reality* reality) {
  const Gap gap = reality != nullptr ? session_.snapshot()->touch.gap : Gap::None;
  draw(gap_, gap != Gap::None ? crossHairs(reality->position, Theme::kWarning) : Vertices());
  draw(trail_, reality != nullptr ? trailLine(reality->trail, session_.subject()->style) : Vertices());
  // A plug that is not tracked leaves only the mark of where it was last seen.
  if (reality == nullptr || gap == Gap::Pose) {
    place(plug_, std::nullopt);
    return castShadow(Vec3::Zero(), Vec3::Zero(), 0);
  }
  const Eigen::Isometry3d pose =
      Eigen::Translation3d(reality->position) * session_.snapshot()->touch.orientation;
  place(plug_, pose);
  const Plug& plug = model_.scene().plug;
  const double front = plug.pin_length + plug.holder_radius / 2;
  const double back = plug.pin_length + plug.body_length + plug.holder_length;
  castShadow(pose * Vec3(front, 0, 0), pose * Vec3(back, 0, 0), plug.holder_radius);
}

void SceneView::drawForce() {
  const Snapshot::Reality* reality = realityFor(Layer::Force);
  if (reality == nullptr) return draw(force_, {});
  const Snapshot::Touch& touch = session_.snapshot()->touch;
  if (!touch.reading.touching || touch.gap != Gap::None) return draw(force_, {});
  const Vec3& force = touch.force;
  const double length = std::min(force.norm(), kLongestArrow) * kArrowPerNewton * camera_.distance();
  draw(force_, arrow(reality->position, reality->position + length * force.normalized(), Theme::kForce));
}

void SceneView::aim() {
  const auto& snapshot = session_.snapshot();
  if (viewpoint_ == Viewpoint::Follow && snapshot && (snapshot->reality || snapshot->belief)) {
    camera_.setTarget(snapshot->reality ? snapshot->reality->position
                                        : snapshot->belief->features.most_likely);
  }
  look(camera_);
  drawForce();
}

void SceneView::leaveViewpoint() {
  if (std::exchange(viewpoint_, std::nullopt)) emit viewpointLeft();
}

const Snapshot::Belief* SceneView::beliefFor(Layer layer) const {
  const auto& snapshot = session_.snapshot();
  return model_.shows(layer) && snapshot && snapshot->belief ? &*snapshot->belief : nullptr;
}

const Snapshot::Reality* SceneView::realityFor(Layer layer) const {
  const auto& snapshot = session_.snapshot();
  return model_.shows(layer) && snapshot && snapshot->reality ? &*snapshot->reality : nullptr;
}

}  // namespace blindplug
