#pragma once

#include "ui/state/context.h"
#include "ui/style/widgets.h"

namespace blindplug {

class ColorScale;

/// A switch and a legend for each layer of the 3D view.
class LayersPanel : public QWidget {
 public:
  explicit LayersPanel(Context& context);

  /// Whose value function to draw, now or as soon as the workspace lists the policy.
  void chooseValueOf(const std::string& policy);

 private:
  void addLayer(Layer layer, const QString& name, const QString& tip, QWidget* legend);
  QWidget* makeValueLegend();
  QWidget* makePathLegend(Layer layer, const QString& when_empty);
  void listValueFunctions();
  void showValueFunction();

  Context& context_;
  QVBoxLayout* column_;
  ComboBox* value_owner_;
  ColorScale* value_scale_;
  QString wanted_owner_;
};

}  // namespace blindplug
