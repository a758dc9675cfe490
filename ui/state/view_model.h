#pragma once

#include <QObject>
#include <array>
#include <map>
#include <set>

#include "core/policies/portrait.h"
#include "sim/workflow/trail.h"
#include "ui/style/theme.h"

namespace blindplug {

enum class Layer {
  Belief,
  MostLikely,
  Plug,
  Plan,
  Force,
  Rollouts,
  Demonstrations,
  Value,
  Extremes,  ///< the best and the worst demonstrations
  Field,
  Gaussians,
};

inline constexpr std::array kEpisodeLayers{Layer::Belief, Layer::MostLikely, Layer::Plug, Layer::Plan,
                                           Layer::Force};
/// Those that fill the room, and would hide an episode.
inline constexpr std::array kRoomLayers{Layer::Rollouts, Layer::Demonstrations, Layer::Value,
                                        Layer::Extremes, Layer::Field,          Layer::Gaussians};

/// The paths of one policy, or of the chosen demonstrations.
struct PathSet {
  QString name;
  PathStyle style;
  std::vector<Trail> trails;
  bool shown = true;
};

/// What the 3D view shows besides the live episode, and which layers are on. It exists with or without
/// OpenGL.
class ViewModel : public QObject {
  Q_OBJECT

 public:
  /// More paths than this in one set hide each other.
  static constexpr std::size_t kMostPaths = 25;

  ViewModel();

  const Scene& scene() const { return scene_; }
  void setScene(const Scene& scene);

  bool shows(Layer layer) const { return shown_.contains(layer); }
  void setShown(Layer layer, bool shown);
  /// Of the layers that fill the room, shows this one alone, or none.
  void feature(std::optional<Layer> layer);

  /// For rollouts, demonstrations and extremes. Paths that were made in another scene are left out.
  const std::vector<PathSet>& paths(Layer layer) const;
  void setPaths(Layer layer, const Scene& scene, std::vector<PathSet> sets);
  void setPathsShown(Layer layer, std::size_t set, bool shown);
  void clearPaths(Layer layer);

  const std::optional<ValueFunction>& value() const { return value_; }
  void setValue(std::optional<ValueFunction> value);
  /// States of lower value are not drawn.
  double valueThreshold() const { return value_threshold_; }
  void setValueThreshold(double threshold);

  const Portrait& portrait() const { return portrait_; }
  const QColor& portraitColor() const { return portrait_color_; }
  void setPortrait(Portrait portrait, const QColor& color);

 signals:
  void sceneChanged();
  /// It was switched on or off, or has other contents.
  void layerChanged(blindplug::Layer layer);

 private:
  struct Paths {
    std::string scene;
    std::vector<PathSet> sets;
  };

  Scene scene_;
  std::set<Layer> shown_{kEpisodeLayers.begin(), kEpisodeLayers.end()};
  std::map<Layer, Paths> paths_;
  std::optional<ValueFunction> value_;
  double value_threshold_ = 0;
  Portrait portrait_;
  QColor portrait_color_;
};

}  // namespace blindplug
