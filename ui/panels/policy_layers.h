#pragma once

#include <QSlider>

#include "ui/panels/layer_parts.h"
#include "ui/state/policy_pictures.h"

namespace blindplug {

/// The layers that picture one learned policy, with the choice of policy, threshold and entropy.
class PolicyLayers : public QWidget {
 public:
  explicit PolicyLayers(Context& context);

  void choose(const std::string& policy_name) { pictures_.choose(policy_name); }

 private:
  QWidget* makeValueLayer();
  QWidget* makeExtremesLayer();
  QWidget* makeFieldLayer();
  QWidget* makeGaussiansLayer();
  QWidget* makeEntropySetting();
  void showPolicy();
  void applyThreshold();

  Context& context_;
  PolicyPictures pictures_;
  ComboBox* policy_;
  ColorScale* value_scale_;
  QSlider* threshold_;
  QLabel* threshold_text_;
  QLabel* ranking_text_;
  QWidget* field_legend_;
};

}  // namespace blindplug
