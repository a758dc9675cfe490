#include "ui/view/scene_view.h"

#include "ui/view/marks.h"
#include "ui/view/meshes.h"
#include "ui/view/portrait_marks.h"

namespace blindplug {
namespace {

// The arrow's length is a fraction of the viewing distance, so that it reads the same at any zoom.
constexpr double kArrowPerNewton = 0.022;
constexpr double kLongestArrow = 10;       // [N]
constexpr float kExtremesWidth = 2.2F;     // [px]
constexpr int kLaneDots = kCloudDots / 3;  // the views are smaller, and share the renderer's time

std::optional<Vec3> placeToFollow(const Snapshot* snapshot) {
  if (snapshot == nullptr) return std::nullopt;
  if (snapshot->reality) return snapshot->reality->position;
  return snapshot->belief ? std::optional(snapshot->belief->features.most_likely) : std::nullopt;
}

}  // namespace

SceneView::SceneView(Context& context, Vantage& vantage, std::optional<std::size_t> lane)
    : OrbitView(context.view, vantage), session_(context.session), lane_(lane) {
  connect(&model(), &ViewModel::sceneChanged, this, &SceneView::drawRoom);
  connect(&model(), &ViewModel::layerChanged, this, &SceneView::drawLayer);
  connect(&session_, &Session::snapshotChanged, this, [this] {
    if (ownSnapshot() != snapshot_) drawEpisode();
  });
  drawRoom();
}

void SceneView::showEvent(QShowEvent* /*event*/) {
  for (const Layer layer : kRoomLayers) drawLayer(layer);
}

void SceneView::drawRoom() {
  const Scene& scene = model().scene();
  draw(floor_, floorMesh(scene));
  draw(fixture_, fixtureMesh(scene));
  draw(plug_, plugMesh(scene.plug));
  draw(start_box_, boxOutline(scene.startBox()));
  drawEpisode();
}

void SceneView::drawEpisode() {
  snapshot_ = ownSnapshot();
  if (snapshot_) style_ = lane_ ? session_.subject()->lanes[*lane_].style : session_.subject()->style;
  for (const Layer layer : {Layer::Belief, Layer::MostLikely, Layer::Plug, Layer::Plan}) drawLayer(layer);
  aim();
}

void SceneView::drawLayer(Layer layer) {
  const bool shown = model().shows(layer) && isVisible();  // a hidden view catches up in showEvent
  const Snapshot::Belief* belief = beliefFor(layer);
  const Portrait& portrait = model().portrait();
  switch (layer) {
    case Layer::Belief:
      return draw(belief_,
                  belief != nullptr ? beliefCloud(belief->mass, lane_ ? kLaneDots : kCloudDots) : Vertices());
    case Layer::MostLikely:
      return draw(most_likely_, belief != nullptr
                                    ? crossHairs(belief->features.most_likely, Theme::kMostLikely)
                                    : Vertices());
    case Layer::Plug:
      return drawPlug(realityFor(layer));
    case Layer::Plan:
      drawChoice();
      return drawPlan();
    case Layer::Force:
      return drawForce();
    case Layer::Rollouts:
    case Layer::Demonstrations:
      return draw(layer == Layer::Rollouts ? rollouts_ : demonstrations_,
                  shown ? pathLines(model().paths(layer)) : Vertices());
    case Layer::Value:
      return draw(value_, shown && model().value() ? valueCloud(*model().value(), model().valueThreshold())
                                                   : Vertices());
    case Layer::Extremes:
      return draw(extremes_, shown ? pathLines(model().paths(layer), kExtremesWidth) : Vertices());
    case Layer::Field:
      return draw(field_, shown ? fieldArrows(portrait, model().portraitColor()) : Vertices());
    case Layer::Gaussians:
      draw(gaussians_, shown ? gaussianShells(portrait) : Vertices());
      return draw(gaussian_outlines_, shown ? gaussianOutlines(portrait) : Vertices());
  }
}

void SceneView::drawPlug(const Snapshot::Reality* reality) {
  const Gap gap = reality != nullptr ? snapshot_->touch.gap : Gap::None;
  draw(gap_, gap != Gap::None ? crossHairs(reality->position, Theme::kWarning) : Vertices());
  draw(trail_, reality != nullptr ? trailLine(reality->trail, style_) : Vertices());
  // A plug that is not tracked leaves only the mark of where it was last seen.
  if (reality == nullptr || gap == Gap::Pose) {
    place(plug_, std::nullopt);
    return castShadow(Vec3::Zero(), Vec3::Zero(), 0);
  }
  const Eigen::Isometry3d pose = Eigen::Translation3d(reality->position) * snapshot_->touch.orientation;
  place(plug_, pose);
  const Plug& plug = model().scene().plug;
  const double front = plug.pin_length + plug.holder_radius / 2;
  const double back = plug.pin_length + plug.body_length + plug.holder_length;
  castShadow(pose * Vec3(front, 0, 0), pose * Vec3(back, 0, 0), plug.holder_radius);
}

void SceneView::drawPlan() {
  const Snapshot::Reality* reality = realityFor(Layer::Plan);
  const bool under_way = reality != nullptr && !snapshot_->finished;
  draw(plan_legs_, under_way ? planLegs(reality->position, reality->plan) : Vertices());
  draw(plan_corners_, under_way ? planCorners(reality->position, reality->plan) : Vertices());
}

void SceneView::drawChoice() {
  constexpr double kLength = 0.07;  // of the camera's distance
  const Snapshot::Reality* reality = realityFor(Layer::Plan);
  if (reality == nullptr || !reality->direction) return draw(choice_, {});
  const Vec3 tip = reality->position + kLength * camera().distance() * *reality->direction;
  draw(choice_, arrow(reality->position, tip, Theme::kPlan));
}

void SceneView::drawForce() {
  const Snapshot::Reality* reality = realityFor(Layer::Force);
  if (reality == nullptr) return draw(force_, {});
  const Snapshot::Touch& touch = snapshot_->touch;
  if (!touch.reading.touching || touch.gap != Gap::None) return draw(force_, {});
  const Vec3& force = touch.force;
  const double length = std::min(force.norm(), kLongestArrow) * kArrowPerNewton * camera().distance();
  draw(force_, arrow(reality->position, reality->position + length * force.normalized(), Theme::kForce));
}

void SceneView::aim() {
  aimFollowing(placeToFollow(snapshot_.get()));
  drawForce();
  drawChoice();
}

std::shared_ptr<const Snapshot> SceneView::ownSnapshot() const {
  const auto& whole = session_.snapshot();
  if (!lane_) return session_.sideBySide() ? nullptr : whole;
  return whole && *lane_ < whole->lanes.size() ? whole->lanes[*lane_] : nullptr;
}

const Snapshot::Belief* SceneView::beliefFor(Layer layer) const {
  return model().shows(layer) && snapshot_ && snapshot_->belief ? &*snapshot_->belief : nullptr;
}

const Snapshot::Reality* SceneView::realityFor(Layer layer) const {
  return model().shows(layer) && snapshot_ && snapshot_->reality ? &*snapshot_->reality : nullptr;
}

}  // namespace blindplug
