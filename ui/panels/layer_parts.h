#pragma once

// What the pages of the Layers dock are made of.

#include "ui/state/view_model.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// A colour map on a square-root scale, labelled at 0, a quarter and the top.
class ColorScale : public QWidget {
 public:
  explicit ColorScale(ColorMap map);

  void setLabels(const QString& quarter, const QString& top);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  ColorMap map_;
  QString quarter_;
  QString top_;
};

/// The layer's switch, whose object name is `name`, above its legend.
QWidget* makeLayerSwitch(ViewModel& view, Layer layer, const QString& name, const QString& tip,
                         QWidget* legend);

/// A line for each of the layer's sets of paths or, while there is none, `when_empty`.
QWidget* makePathLegend(ViewModel& view, Layer layer, QLabel* when_empty);

/// A sample for a legend, which `paint` draws in 28 × 14 pixels round the origin.
QPixmap paintSwatch(const std::function<void(QPainter&)>& paint);

QWidget* makeStack(std::initializer_list<QWidget*> widgets, int spacing = 1);

}  // namespace blindplug
