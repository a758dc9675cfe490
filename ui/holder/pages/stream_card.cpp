#include "ui/holder/pages/stream_card.h"

#include <QGridLayout>

#include "ui/style/widgets.h"

namespace blindplug {
namespace {

constexpr auto kNoFigure = "–";

}  // namespace

StreamCard::StreamCard(Stream stream)
    : stream_(stream),
      state_(makeLabel({}, Role::Heading)),
      device_(makeLabel({}, Role::Hint)),
      rate_(new ElidedLabel(Role::Body)),
      loss_(new ElidedLabel(Role::Body)),
      delay_(new ElidedLabel(Role::Body)),
      quality_(new ElidedLabel(Role::Body)),
      advice_(makeLabel({}, Role::Warning)) {
  const bool motive = stream == Stream::Motive;
  setProperty("role", "card");
  state_->setObjectName(motive ? "motive state" : "sensor state");

  auto* figures = new QGridLayout;
  figures->setVerticalSpacing(1);
  const auto addFigure = [figures](const QString& name, QLabel* value, const QString& tip) {
    const int column = figures->count() / 2;
    QLabel* caption = makeLabel(name, Role::Hint);
    for (QLabel* label : {caption, value}) {
      label->setToolTip(plainTip(tip));
      label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
      figures->addWidget(label, label == caption ? 0 : 1, column);
    }
    figures->setColumnStretch(column, 1);
  };
  addFigure("Rate", rate_, "How many messages arrived in the last second.");
  addFigure("Loss", loss_, "The share of the last second's messages that never arrived.");
  addFigure("Delay", delay_, "From measuring to arriving, as far as it can be known.");
  addFigure(motive ? "Tracked" : "Saturated", quality_,
            motive ? "The share of the last second's frames in which the body was tracked."
                   : "The share of the last second's samples that were saturated or faulty.");

  QVBoxLayout* column = makeColumn(this, 10, 6);
  QHBoxLayout* heading = makeRow({makeLabel(motive ? "Motive" : "Net F/T", Role::Heading), state_}, 0);
  column->addLayout(heading);
  column->addWidget(device_);
  column->addLayout(figures);
  column->addWidget(advice_);
  setUnconnected();
}

void StreamCard::setHealth(const LinkHealth& health) {
  // A shape and words say it too, for those who cannot tell the colours apart.
  const auto [mark, role] = health.state == LinkState::Good         ? std::pair("● ", Role::Good)
                            : health.state == LinkState::Connecting ? std::pair("○ ", Role::Hint)
                                                                    : std::pair("▲ ", Role::Warning);
  state_->setText(mark + headlineText(health));
  setRole(state_, role);
  setMessage(device_, toQt(health.device));
  setMessage(advice_, toQt(health.advice));

  const bool flowing = health.rate > 0;
  rate_->setText(flowing ? QString::number(health.rate, 'f', 0) + " Hz" : kNoFigure);
  loss_->setText(flowing ? QString::number(100 * health.loss, 'f', 1) + " %" : kNoFigure);
  delay_->setText(flowing && health.delay ? millisecondsText(*health.delay) : kNoFigure);
  const double quality = stream_ == Stream::Motive ? health.usable : 1 - health.usable;
  quality_->setText(flowing ? percentText(quality) : kNoFigure);
}

void StreamCard::setUnconnected() {
  setHealth({});
  state_->setText("○ Not connected");
}

}  // namespace blindplug
