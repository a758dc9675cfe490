#include "ui/state/view_model.h"

#include <nlohmann/json.hpp>

#include "core/scene/scene_json.h"

namespace blindplug {

ViewModel::ViewModel() : scene_(loadScene(kDefaultScene)) {}

void ViewModel::setScene(const Scene& scene) {
  if (toJson(scene) == toJson(scene_)) return;
  scene_ = scene;
  emit sceneChanged();
  for (const auto& entry : paths_) emit layerChanged(entry.first);
}

void ViewModel::setShown(Layer layer, bool shown) {
  if (shown ? shown_.insert(layer).second : shown_.erase(layer) > 0) emit layerChanged(layer);
}

void ViewModel::feature(std::optional<Layer> layer) {
  for (const Layer each : kRoomLayers) setShown(each, each == layer);
}

const std::vector<PathSet>& ViewModel::paths(Layer layer) const {
  static const std::vector<PathSet> kNone;
  const auto found = paths_.find(layer);
  return found != paths_.end() && found->second.scene == scene_.name ? found->second.sets : kNone;
}

void ViewModel::setPaths(Layer layer, const Scene& scene, std::vector<PathSet> sets) {
  for (PathSet& set : sets) set.trails.resize(std::min(set.trails.size(), kMostPaths));
  paths_[layer] = {scene.name, std::move(sets)};
  emit layerChanged(layer);
}

void ViewModel::setPathsShown(Layer layer, std::size_t set, bool shown) {
  paths_.at(layer).sets.at(set).shown = shown;
  emit layerChanged(layer);
}

void ViewModel::clearPaths(Layer layer) {
  if (paths_.erase(layer) > 0) emit layerChanged(layer);
}

void ViewModel::setValue(std::optional<ValueFunction> value) {
  value_ = std::move(value);
  emit layerChanged(Layer::Value);
}

void ViewModel::setValueThreshold(double threshold) {
  value_threshold_ = threshold;
  emit layerChanged(Layer::Value);
}

void ViewModel::setPortrait(Portrait portrait, const QColor& color) {
  portrait_ = std::move(portrait);
  portrait_color_ = color;
  emit layerChanged(Layer::Field);
  emit layerChanged(Layer::Gaussians);
}

}  // namespace blindplug
