#include "ui/panels/policy_layers.h"

#include <QPainter>

#include "ui/view/portrait_marks.h"

namespace blindplug {
namespace {

constexpr int kThresholdSteps = 100;
constexpr double kEntropyStep = 0.1;  // [nats]
constexpr double kLowestEntropy = -13;
constexpr double kHighestEntropy = -1.5;

QSlider* makeSlider(const char* name, int least, int most, const QString& tip) {
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName(name);
  slider->setAccessibleName(name);
  slider->setRange(least, most);
  slider->setToolTip(plainTip(tip));
  return slider;
}

QString entropyText(double nats) {
  constexpr std::array kPhases{std::pair{-3.0, "as at the start"}, std::pair{-6.5, "spread over the wall"},
                               std::pair{-9.0, "narrowed down"}, std::pair{2 * kLowestEntropy, "localised"}};
  const auto* phase = std::ranges::find_if(kPhases, [nats](const auto& each) { return nats > each.first; });
  return QString("Entropy −%1 nats\n%2").arg(QString::number(-nats, 'f', 1), phase->second);
}

QPixmap arrowSwatch(const QColor& color) {
  return paintSwatch([&](QPainter& painter) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{-12, -1}, {4, -1}, {4, -4}, {12, 0}, {4, 4}, {4, 1}, {-12, 1}}));
  });
}

QPixmap ellipseSwatch(double weight) {
  return paintSwatch([&](QPainter& painter) {
    painter.setPen(withAlpha(kGaussianColor, weight));
    painter.setBrush(withAlpha(kGaussianColor, 0.4 * weight));
    painter.drawEllipse(QPointF(), 11, 5);
  });
}

}  // namespace

PolicyLayers::PolicyLayers(Context& context)
    : context_(context),
      pictures_(context),
      policy_(new ComboBox),
      value_scale_(new ColorScale(ColorMap::Value)),
      threshold_(makeSlider("threshold", 0, kThresholdSteps,
                            "Show only the states of at least this value. It has the colour bar's scale.")),
      threshold_text_(new ElidedLabel(Role::Hint)),
      ranking_text_(makeLabel({}, Role::Hint)),
      field_legend_(makeStack({})) {
  policy_->setObjectName("pictured policy");
  policy_->setPlaceholderText("Train a policy");
  policy_->setToolTip(plainTip("The policy that these layers show."));
  QVBoxLayout* column = makeColumn(this, 10, 2);
  column->addWidget(policy_);
  column->addSpacing(6);
  column->addWidget(makeValueLayer());
  column->addWidget(makeExtremesLayer());
  column->addWidget(makeFieldLayer());
  column->addWidget(makeGaussiansLayer());
  column->addWidget(makeEntropySetting());
  column->addStretch();

  connect(policy_, &QComboBox::textActivated, this, [this](const QString& name) {
    choose(name.toStdString());
    const auto shown = [this](Layer layer) { return context_.view.shows(layer); };
    if (std::ranges::none_of(std::array{Layer::Extremes, Layer::Field, Layer::Gaussians}, shown))
      context_.view.setShown(Layer::Value, true);
  });
  connect(&pictures_, &PolicyPictures::policyChanged, this, &PolicyLayers::showPolicy);
  showPolicy();
}

QWidget* PolicyLayers::makeValueLayer() {
  connect(threshold_, &QSlider::valueChanged, this, [this] {
    applyThreshold();
    context_.view.setShown(Layer::Value, true);
  });
  return makeLayerSwitch(context_.view, Layer::Value, "Value (reward)",
                         "The discounted reward that searches went on to earn from each belief, drawn at its "
                         "most likely state. Success earns 100.",
                         makeStack({value_scale_, threshold_, threshold_text_}));
}

QWidget* PolicyLayers::makeExtremesLayer() {
  const auto rest = [this] { ranking_text_->setText("Of the demonstrations made in this scene."); };
  rest();
  connect(&pictures_.ranking(), &Task::runningChanged, this, rest);
  connect(&pictures_.ranking(), &Task::progressed, this, [this](const Progress& progress) {
    ranking_text_->setText(toQt(progress.stage) + ", " + percentText(progress.fraction));
  });
  return makeLayerSwitch(
      context_.view, Layer::Extremes, "Best and worst",
      QString("The true paths of the %1 demonstrations in this scene with the highest mean value along their "
              "way, and of the %1 with the lowest. The legend gives the range of those means, in units of "
              "reward.")
          .arg(Extremes::kEach),
      makePathLegend(context_.view, Layer::Extremes, ranking_text_));
}

QWidget* PolicyLayers::makeFieldLayer() {
  return makeLayerSwitch(
      context_.view, Layer::Field, "Vector field",
      "Where the policy heads from each most likely state, at the entropy below. Where it has "
      "several modes, each with a quarter of the weight has an arrow, longer for more weight. "
      "Where it has seen nothing like this belief, arrows are faint on the wall and left out in the air.",
      field_legend_);
}

QWidget* PolicyLayers::makeGaussiansLayer() {
  return makeLayerSwitch(
      context_.view, Layer::Gaussians, "Gaussians, to 1 σ",
      "The most likely states that each component covers, given the entropy below. Opacity shows "
      "its weight at that entropy. The one broad component, which would hide the rest, is left out.",
      makeStack({makeLegendLine(ellipseSwatch(1), "the heaviest"),
                 makeLegendLine(ellipseSwatch(0.25), "25 % of its weight")}));
}

QWidget* PolicyLayers::makeEntropySetting() {
  QSlider* slider =
      makeSlider("entropy", qRound(kLowestEntropy / kEntropyStep), qRound(kHighestEntropy / kEntropyStep),
                 "How uncertain the belief is, for the vector field and the Gaussians: −1.9 nats at the "
                 "start, −5.2 spread over the wall, −10 localised.");
  slider->setValue(qRound(PolicyPictures::kFirstEntropy / kEntropyStep));
  QLabel* text = makeLabel(entropyText(PolicyPictures::kFirstEntropy));
  text->setToolTip(slider->toolTip());
  connect(slider, &QSlider::valueChanged, this, [this, text](int steps) {
    text->setText(entropyText(steps * kEntropyStep));
    pictures_.setEntropy(steps * kEntropyStep);
    if (!context_.view.shows(Layer::Gaussians)) context_.view.setShown(Layer::Field, true);
  });
  return makeStack({text, slider}, 4);
}

void PolicyLayers::showPolicy() {
  const LearnedPolicy* chosen = pictures_.policy();
  policy_->clear();
  for (const LearnedPolicy& policy : context_.store.policies()) policy_->addItem(toQt(policy.name));
  setEnabled(chosen != nullptr);
  if (chosen != nullptr) policy_->setCurrentIndex(policy_->findText(toQt(chosen->name)));

  const QColor color = chosen != nullptr ? context_.store.styleOf(chosen->name).color : Theme::kFaint;
  qDeleteAll(field_legend_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  field_legend_->layout()->addWidget(makeLegendLine(arrowSwatch(color), "as it learned"));
  field_legend_->layout()->addWidget(
      makeLegendLine(arrowSwatch(withAlpha(color, kUnfamiliarOpacity)), "far from any data"));
  applyThreshold();
}

void PolicyLayers::applyThreshold() {
  const std::optional<ValueFunction>& value = context_.view.value();
  threshold_->setEnabled(value.has_value());
  if (!value) {
    value_scale_->setLabels({}, "highest");
    return threshold_text_->setText("No value function.");
  }
  const double top = value->values().maxCoeff();
  const double threshold = top * std::pow(1.0 * threshold_->value() / kThresholdSteps, 2);
  value_scale_->setLabels(QString::number(top / 4, 'f', 0), QString::number(top, 'f', 0));
  threshold_text_->setText(threshold > 0 ? QString("Values above %1").arg(threshold, 0, 'f', 1)
                                         : "All values");
  context_.view.setValueThreshold(threshold);
}

}  // namespace blindplug
