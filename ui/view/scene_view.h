#pragma once

#include "ui/state/context.h"
#include "ui/view/orbit_view.h"

namespace blindplug {

/// A 3D view: it keeps the canvas in step with the session and the view model.
class SceneView : public OrbitView {
  Q_OBJECT

 public:
  /// With a lane, it shows that one of the policies that run side by side; with none, a single episode.
  SceneView(Context& context, Vantage& vantage, std::optional<std::size_t> lane);

 protected:
  void showEvent(QShowEvent* event) override;
  void aim() override;

 private:
  void drawRoom();
  void drawEpisode();
  void drawLayer(Layer layer);
  void drawPlug(const Snapshot::Reality* reality);
  void drawPlan();
  void drawChoice();
  void drawForce();
  /// Null unless the session has an episode for this view.
  std::shared_ptr<const Snapshot> ownSnapshot() const;
  /// Null unless the layer is on and the snapshot has that part.
  const Snapshot::Belief* beliefFor(Layer layer) const;
  const Snapshot::Reality* realityFor(Layer layer) const;

  const Session& session_;
  std::optional<std::size_t> lane_;
  std::shared_ptr<const Snapshot> snapshot_;  ///< the one that is drawn
  PathStyle style_;

  Item floor_ = add(Brush::Floor);
  Item fixture_ = add(Brush::Solid);
  Item plug_ = add(Brush::Solid);
  Item start_box_ = add(Brush::Lines);
  Item value_ = add(Brush::Dots);
  Item gaussians_ = add(Brush::Shells);
  Item gaussian_outlines_ = add(Brush::Lines);
  Item field_ = add(Brush::Lines);
  Item extremes_ = add(Brush::Lines);
  Item demonstrations_ = add(Brush::Lines);
  Item rollouts_ = add(Brush::Lines);
  Item belief_ = add(Brush::Dots);
  Item trail_ = add(Brush::Lines);
  Item plan_legs_ = add(Brush::Lines);
  Item plan_corners_ = add(Brush::Dots);
  Item choice_ = add(Brush::Arrows);
  Item force_ = add(Brush::Arrows);
  Item gap_ = add(Brush::Sights);
  Item most_likely_ = add(Brush::Sights);
};

}  // namespace blindplug
