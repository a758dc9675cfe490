#include "ui/panels/layers_panel.h"

#include <QPainter>

#include "ui/panels/policy_layers.h"

namespace blindplug {
namespace {

void paintCrossHairs(QPainter& painter) {
  painter.setPen(QPen(Theme::kMostLikely, 1.4));
  painter.drawEllipse(QPointF(), 4, 4);
  for (int quarter = 0; quarter < 4; ++quarter) {
    painter.drawLine(4, 0, 6, 0);
    painter.rotate(90);
  }
}

void paintPlan(QPainter& painter) {
  const QPolygonF way{{-12, 3}, {-1, -3}, {10, 3}};
  painter.setPen(QPen(Theme::kPlan, 1.4));
  painter.drawPolyline(way);
  painter.setBrush(Theme::kPlan);
  for (const QPointF& corner : way.mid(1)) painter.drawEllipse(corner, 1.8, 1.8);
}

QWidget* makeSearchLayers(ViewModel& view) {
  auto* page = new QWidget;
  QVBoxLayout* column = makeColumn(page, 10, 2);
  const auto add = [&](Layer layer, const QString& name, const QString& tip, QWidget* legend) {
    column->addWidget(makeLayerSwitch(view, layer, name, tip, legend));
  };
  auto* density = new ColorScale(ColorMap::Belief);
  density->setLabels("25 %", "peak");
  add(Layer::Belief, "Belief",
      "Where the filter thinks the pin tips may be. Colour is probability density, on a square-root scale.",
      density);
  add(Layer::MostLikely, "Most likely state", "The one place in the belief that a policy steers by.",
      makeLegendLine(paintSwatch(paintCrossHairs), "the best guess"));
  add(Layer::Plug, "True plug and trail",
      "Where the plug really is, which no policy knows. A policy's trail has its colour.",
      makeLegendLine(lineSwatch({}), "path of the tips"));
  add(Layer::Plan, "Choice and plan",
      "The arrow is the direction that the policy chooses now; in a replay, where the one chosen under "
      "Policy "
      "would head. A policy that plans also shows its next moves, with a dot at each turn.",
      makeLegendLine(paintSwatch(paintPlan), "its next moves"));
  add(Layer::Force, "Force", "The force of the surroundings on the plug. The arrow grows with it up to 10 N.",
      makeLegendLine(lineSwatch({Theme::kForce}), "on the plug"));
  add(Layer::Rollouts, "Rollouts",
      QString("The true paths of each policy's first %1 episodes in the last comparison.")
          .arg(ViewModel::kMostPaths),
      makePathLegend(view, Layer::Rollouts, makeLabel("Run a comparison.", Role::Hint)));
  add(Layer::Demonstrations, "Demonstrations",
      QString("The true paths of up to %1 demonstrations that are selected in the list.")
          .arg(ViewModel::kMostPaths),
      makePathLegend(view, Layer::Demonstrations, makeLabel("Select some in the list.", Role::Hint)));
  column->addStretch();
  return page;
}

}  // namespace

LayersPanel::LayersPanel(Context& context) : policy_layers_(new PolicyLayers(context)) {
  setObjectName("layers");
  const int searches = addTab(scrolling(makeSearchLayers(context.view)), "Searches");
  addTab(scrolling(policy_layers_), "Policy");

  // The legends of what has just appeared come forward.
  connect(&context.session, &Session::stateChanged, this, [this, &context, searches] {
    if (context.session.running()) setCurrentIndex(searches);
  });
  connect(&context.view, &ViewModel::layerChanged, this, [this, &context, searches](Layer layer) {
    if ((layer == Layer::Rollouts || layer == Layer::Demonstrations) && context.view.shows(layer))
      setCurrentIndex(searches);
  });
}

void LayersPanel::choosePolicy(const std::string& name) {
  policy_layers_->choose(name);
  setCurrentIndex(count() - 1);
}

}  // namespace blindplug
