#include "ui/panels/layers_panel.h"

#include <QCheckBox>
#include <QPainter>

namespace blindplug {

/// A colour map on a square-root scale, labelled at 0, a quarter and the top.
class ColorScale : public QWidget {
 public:
  explicit ColorScale(ColorMap map) : map_(map) { setFixedHeight(kBarHeight + fontMetrics().height() + 2); }

  void setLabels(const QString& quarter, const QString& top) {
    quarter_ = quarter;
    top_ = top;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    for (int x = 0; x < width(); ++x)
      painter.fillRect(x, 0, 1, kBarHeight, colorAt(map_, x / (width() - 1.0)));
    painter.setPen(Theme::kMuted);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, "0");
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, quarter_);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, top_);
  }

 private:
  static constexpr int kBarHeight = 7;

  ColorMap map_;
  QString quarter_;
  QString top_;
};

namespace {

QWidget* makeSightLegend() {
  constexpr int kScale = 2;
  QPixmap swatch(QSize(28, 14) * kScale);
  swatch.setDevicePixelRatio(kScale);
  swatch.fill(Qt::transparent);
  QPainter painter(&swatch);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(Theme::kMostLikely, 1.4));
  painter.translate(14, 7);
  painter.drawEllipse(QPointF(), 4, 4);
  for (int quarter = 0; quarter < 4; ++quarter) {
    painter.drawLine(4, 0, 6, 0);
    painter.rotate(90);
  }
  painter.end();
  return makeLegendLine(swatch, "the best guess");
}

/// With several sets of paths, each has its own switch.
QWidget* makePathLine(ViewModel& view, Layer layer, std::size_t index) {
  const PathSet& set = view.paths(layer)[index];
  QWidget* line = makeLegendLine(lineSwatch(set.style), set.name);
  if (view.paths(layer).size() == 1) return line;
  auto* box = new QCheckBox;
  box->setChecked(set.shown);
  box->setToolTip(plainTip("Draw the paths of " + set.name));
  QObject::connect(box, &QCheckBox::toggled, &view,
                   [&view, layer, index](bool shown) { view.setPathsShown(layer, index, shown); });
  line->layout()->addWidget(box);
  return line;
}

}  // namespace

LayersPanel::LayersPanel(Context& context)
    : context_(context),
      column_(makeColumn(this, 10, 2)),
      value_owner_(new ComboBox),
      value_scale_(new ColorScale(ColorMap::Value)),
      wanted_owner_(toQt(nameOf(Method::Qem))) {
  auto* density = new ColorScale(ColorMap::Belief);
  density->setLabels("25 %", "peak");
  addLayer(
      Layer::Belief, "Belief",
      "Where the filter thinks the pin tips may be. Colour is probability density, on a square-root scale.",
      density);
  addLayer(Layer::MostLikely, "Most likely state", "The one place in the belief that a policy steers by.",
           makeSightLegend());
  addLayer(Layer::Plug, "True plug and trail",
           "Where the plug really is, which no policy knows. A policy's trail has its colour.",
           makeLegendLine(lineSwatch({}), "path of the tips"));
  addLayer(Layer::Force, "Force",
           "The force of the surroundings on the plug. The arrow grows with it up to 10 N.",
           makeLegendLine(lineSwatch({Theme::kForce}), "on the plug"));
  addLayer(Layer::Value, "Value (reward)",
           "The discounted reward that the teachers went on to earn from each belief, drawn at its most "
           "likely state.",
           makeValueLegend());
  addLayer(Layer::Rollouts, "Rollouts",
           QString("The true paths of each policy's first %1 episodes in the last comparison.")
               .arg(ViewModel::kMostPaths),
           makePathLegend(Layer::Rollouts, "Run a comparison."));
  addLayer(Layer::Demonstrations, "Demonstrations",
           QString("The true paths of up to %1 demonstrations that are selected in the list.")
               .arg(ViewModel::kMostPaths),
           makePathLegend(Layer::Demonstrations, "Select some in the list."));
  column_->addStretch();

  connect(&context.store, &WorkspaceStore::changed, this, &LayersPanel::listValueFunctions);
  listValueFunctions();
}

void LayersPanel::chooseValueOf(const std::string& policy) {
  wanted_owner_ = toQt(policy);
  listValueFunctions();
}

void LayersPanel::addLayer(Layer layer, const QString& name, const QString& tip, QWidget* legend) {
  ViewModel& view = context_.view;
  auto* box = new QCheckBox(name);
  box->setObjectName(name);
  box->setToolTip(plainTip(tip));
  box->setChecked(view.shows(layer));
  connect(box, &QCheckBox::toggled, &view, [&view, layer](bool shown) { view.setShown(layer, shown); });
  connect(&view, &ViewModel::layerChanged, box, [&view, layer, box] { box->setChecked(view.shows(layer)); });
  legend->setToolTip(box->toolTip());
  QHBoxLayout* indented = makeRow({legend});
  indented->setContentsMargins(22, 0, 0, 6);
  column_->addWidget(box);
  column_->addLayout(indented);
}

QWidget* LayersPanel::makeValueLegend() {
  value_owner_->setObjectName("value owner");
  value_owner_->setPlaceholderText("Train a policy");
  value_owner_->setToolTip(plainTip("The policy whose value function is drawn."));
  connect(value_owner_, &QComboBox::activated, this, [this] {
    wanted_owner_ = value_owner_->currentText();
    showValueFunction();
    context_.view.setShown(Layer::Value, true);
  });
  auto* legend = new QWidget;
  QVBoxLayout* column = makeColumn(legend, 0, 4);
  column->addWidget(value_owner_);
  column->addWidget(value_scale_);
  return legend;
}

QWidget* LayersPanel::makePathLegend(Layer layer, const QString& when_empty) {
  auto* legend = new QWidget;
  QVBoxLayout* column = makeColumn(legend, 0, 1);
  const auto fill = [this, layer, when_empty, legend, column] {
    for (QWidget* line : legend->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
      line->hide();
      line->deleteLater();  // its own switch may have brought us here
    }
    const std::vector<PathSet>& sets = context_.view.paths(layer);
    for (std::size_t set = 0; set < sets.size(); ++set)
      column->addWidget(makePathLine(context_.view, layer, set));
    if (sets.empty()) column->addWidget(makeLabel(when_empty, Role::Hint));
  };
  fill();
  connect(&context_.view, &ViewModel::layerChanged, legend, [layer, fill](Layer changed) {
    if (changed == layer) fill();
  });
  return legend;
}

void LayersPanel::listValueFunctions() {
  value_owner_->clear();
  for (const LearnedPolicy& policy : context_.store.policies()) {
    if (policy.value) value_owner_->addItem(toQt(policy.name));
  }
  value_owner_->setCurrentIndex(std::max(0, value_owner_->findText(wanted_owner_)));
  value_owner_->setEnabled(value_owner_->count() > 0);
  showValueFunction();
}

void LayersPanel::showValueFunction() {
  const LearnedPolicy* policy = context_.store.policy(value_owner_->currentText().toStdString());
  context_.view.setValue(policy != nullptr ? policy->value : std::nullopt);
  const std::optional<ValueFunction>& value = context_.view.value();
  if (!value) return value_scale_->setLabels({}, "highest");
  const double top = value->values().maxCoeff();
  value_scale_->setLabels(QString::number(top / 4, 'f', 0), QString::number(top, 'f', 0));
}

}  // namespace blindplug
