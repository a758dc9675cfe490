#include "ui/panels/layer_parts.h"

#include <QCheckBox>
#include <QPainter>

namespace blindplug {
namespace {

constexpr int kColorBarHeight = 7;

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

ColorScale::ColorScale(ColorMap map) : map_(map) {
  setFixedHeight(kColorBarHeight + fontMetrics().height() + 2);
}

void ColorScale::setLabels(const QString& quarter, const QString& top) {
  quarter_ = quarter;
  top_ = top;
  update();
}

void ColorScale::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (int x = 0; x < width(); ++x)
    painter.fillRect(x, 0, 1, kColorBarHeight, colorAt(map_, x / (width() - 1.0)));
  painter.setPen(Theme::kMuted);
  painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, "0");
  painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, quarter_);
  painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, top_);
}

QWidget* makeLayerSwitch(ViewModel& view, Layer layer, const QString& name, const QString& tip,
                         QWidget* legend) {
  auto* box = new QCheckBox(name);
  box->setObjectName(name);
  box->setChecked(view.shows(layer));
  QObject::connect(box, &QCheckBox::toggled, &view,
                   [&view, layer](bool shown) { view.setShown(layer, shown); });
  QObject::connect(&view, &ViewModel::layerChanged, box,
                   [&view, layer, box] { box->setChecked(view.shows(layer)); });
  QWidget* indented = makeStack({legend});
  indented->layout()->setContentsMargins(22, 0, 0, 6);
  QWidget* whole = makeStack({box, indented}, 2);
  whole->setToolTip(plainTip(tip));
  box->setToolTip(plainTip(tip));
  return whole;
}

QWidget* makePathLegend(ViewModel& view, Layer layer, QLabel* when_empty) {
  QWidget* lines = makeStack({});
  QWidget* legend = makeStack({when_empty, lines}, 0);
  const auto fill = [&view, layer, when_empty, lines] {
    for (QWidget* line : lines->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
      line->hide();
      line->deleteLater();  // its own switch may have brought us here
    }
    const std::size_t sets = view.paths(layer).size();
    for (std::size_t set = 0; set < sets; ++set) lines->layout()->addWidget(makePathLine(view, layer, set));
    when_empty->setHidden(sets > 0);
  };
  fill();
  QObject::connect(&view, &ViewModel::layerChanged, legend, [layer, fill](Layer changed) {
    if (changed == layer) fill();
  });
  return legend;
}

QPixmap paintSwatch(const std::function<void(QPainter&)>& paint) {
  constexpr int kScale = 2;  // sharp on dense screens too
  QPixmap swatch(QSize(28, 14) * kScale);
  swatch.setDevicePixelRatio(kScale);
  swatch.fill(Qt::transparent);
  QPainter painter(&swatch);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(14, 7);
  paint(painter);
  painter.end();
  return swatch;
}

QWidget* makeStack(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* stack = new QWidget;
  QVBoxLayout* column = makeColumn(stack, 0, spacing);
  for (QWidget* widget : widgets) column->addWidget(widget);
  return stack;
}

}  // namespace blindplug
