#include "ui/playback/scrubber.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionSlider>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace blindplug {

Scrubber::Scrubber() : QSlider(Qt::Horizontal) {
  setObjectName("scrubber");
  setAccessibleName("Time");
  setToolTip(
      plainTip("Click or drag to go to a moment. The arrow keys then step by a sample, Page Up and Page "
               "Down by a second, and Home and End go to the ends. What is trimmed off is hatched."));
  setFocusPolicy(Qt::StrongFocus);
  setPageStep(kSampleRate);
}

void Scrubber::setKept(std::optional<std::pair<int, int>> kept) {
  kept_ = kept;
  update();
}

int Scrubber::pixelOf(int sample) const {
  return handleWidth() / 2 +
         QStyle::sliderPositionFromValue(0, maximum(), std::min(sample, maximum()), width() - handleWidth());
}

void Scrubber::paintEvent(QPaintEvent* event) {
  QSlider::paintEvent(event);
  if (!kept_) return;
  QPainter painter(this);
  painter.setPen(Theme::kWarning);
  for (const auto& [outer, inner] : {std::pair{0, kept_->first}, {maximum(), kept_->second}}) {
    if (outer == inner) continue;
    const auto [left, right] = std::minmax({pixelOf(outer), pixelOf(inner)});
    painter.fillRect(left, 0, right - left, height(), QBrush(Theme::kWarning, Qt::BDiagPattern));
    painter.drawLine(pixelOf(inner), 0, pixelOf(inner), height());
  }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  setSliderDown(true);
  mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
  if (!isSliderDown()) return;
  setSliderPosition(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handleWidth() / 2,
                                                    width() - handleWidth()));
}

void Scrubber::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) setSliderDown(false);
}

int Scrubber::handleWidth() const {
  QStyleOptionSlider option;
  initStyleOption(&option);
  return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
}

}  // namespace blindplug
