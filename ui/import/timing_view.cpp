#include "ui/import/timing_view.h"

namespace blindplug {
namespace {

constexpr PathStyle kSpeedStyle{Theme::kAccent};
constexpr PathStyle kForceStyle{Theme::kForce};

QDoubleSpinBox* makeSecondsBox(double least, double step) {
  auto* box = new QDoubleSpinBox;
  box->setDecimals(3);
  box->setRange(least, RecordedFile::kLongestDuration);
  box->setSingleStep(step);
  box->setSuffix(" s");
  box->setKeyboardTracking(false);
  return box;
}

/// The part in view, as percentages of its peak, and that peak.
std::pair<QPolygonF, double> curveOf(const std::vector<double>& trace, double start, TimeSpan view) {
  QPolygonF points;
  double peak = 0;
  for (std::size_t i = 0; i < trace.size(); ++i) {
    const double time = start + static_cast<double>(i) * kSamplePeriod;
    if (time < view.from || time > view.to) continue;
    points << QPointF(time, trace[i]);
    peak = std::fmax(peak, trace[i]);
  }
  for (QPointF& point : points) point.ry() *= peak > 0 ? 100 / peak : 0;
  return {points, peak};
}

}  // namespace

TimingView::TimingView()
    : plot_(new Plot("Speed and force [% of peak]", "time from the poses' first row [s]",
                     "With the right offset, the force rises where the motion is checked. Bars under the "
                     "curves mark gaps. Narrow From and To to look closer.")),
      settings_(new QWidget),
      offset_(makeSecondsBox(-RecordedFile::kLongestDuration, kSamplePeriod)),
      confirm_(makeButton("confirm offset", "Use this offset",
                          "The data do not settle the offset, so it needs your word.")),
      restore_(makeButton("restore offset", "Reset", "Go back to the suggested offset.")),
      advice_(makeLabel({}, Role::Hint)),
      from_(makeSecondsBox(0, 0.1)),
      to_(makeSecondsBox(0, 0.1)) {
  const auto setting = [](const QString& label, QWidget* field, const QString& tip) {
    QFormLayout* form = makeForm();
    addSetting(form, label, field, tip);
    return form;
  };
  auto* offset_row = makeRow({confirm_, restore_});
  offset_row->insertLayout(
      0,
      setting("Offset", offset_, "When the forces' first row was taken, counted from the poses' first row."));
  offset_row->addStretch();
  auto* trim_row = makeRow({});
  trim_row->addLayout(
      setting("From", from_, "Where the demonstration starts. The plug should be in the start box then."));
  trim_row->addSpacing(12);
  trim_row->addLayout(setting("To", to_, "Where the demonstration ends."));
  trim_row->addStretch();
  auto* legend = makeRow({makeLegendLine(lineSwatch(kSpeedStyle), "Speed of the body"),
                          makeLegendLine(lineSwatch(kForceStyle), "Force, less its first value")});
  QVBoxLayout* below = makeColumn(settings_, 0, 6);
  below->addLayout(legend);
  below->addLayout(offset_row);
  below->addWidget(advice_);
  below->addLayout(trim_row);
  QVBoxLayout* column = makeColumn(this, 0, 6);
  column->addWidget(plot_, 1);
  column->addWidget(settings_);

  for (QPushButton* button : {confirm_, restore_}) button->setAutoDefault(false);
  connect(offset_, &QDoubleSpinBox::valueChanged, this, [this] { setByHand(true); });
  connect(confirm_, &QPushButton::clicked, this, [this] { setByHand(true); });
  connect(restore_, &QPushButton::clicked, this, [this] { setByHand(false); });
  for (QDoubleSpinBox* end : {from_, to_})
    connect(end, &QDoubleSpinBox::valueChanged, this, [this] { setByHand(by_hand_); });
}

void TimingView::explain(const QString& text) {
  plot_->explain(text);
  settings_->hide();
}

void TimingView::present(const FilePair& pair, Traces traces) {
  if (files_[0].lock() != pair.pose_file || files_[1].lock() != pair.wrench_file) {
    const QSignalBlocker quiet_from(from_);
    const QSignalBlocker quiet_to(to_);
    files_ = {pair.pose_file, pair.wrench_file};
    by_hand_ = false;
    for (QDoubleSpinBox* end : {from_, to_})
      end->setMaximum(std::ceil(pair.pose_file->duration * kSampleRate) / kSampleRate);
    from_->setValue(0);
    to_->setValue(to_->maximum());
  }
  traces_ = std::move(traces);
  trusted_ = pair.default_offset.has_value();
  suggested_offset_ =
      trusted_ ? pair.default_offset->seconds : pair.estimate.value_or(OffsetEstimate()).offset;
  advice_->setText(toQt(pair.offsetAdvice()));
  settings_->show();
  setByHand(by_hand_);
}

void TimingView::showGaps(const Alignment& alignment) {
  pose_gaps_ = alignment.overlap.of_poses.gaps;
  force_gaps_ = alignment.overlap.of_wrenches.gaps;
  draw();
}

Timing TimingView::timing() const {
  return {by_hand_ ? std::optional(offset_->value()) : std::nullopt, {from_->value(), to_->value()}};
}

void TimingView::setByHand(bool by_hand) {
  by_hand_ = by_hand;
  if (const QSignalBlocker quiet(offset_); !by_hand) offset_->setValue(suggested_offset_);
  confirm_->setVisible(needsOffset());
  restore_->setVisible(by_hand);
  pose_gaps_.clear();
  force_gaps_.clear();
  draw();
  emit edited();
}

void TimingView::draw() {
  constexpr double kBarHeight = 3;  // [%]
  const TimeSpan view{from_->value(), std::max(to_->value(), from_->value() + kSamplePeriod)};
  const auto [speed, top_speed] = curveOf(traces_.speed, 0, view);
  const auto [force, top_force] = curveOf(traces_.force, offset_->value(), view);
  plot_->clear();
  plot_->addCurve(speed, kSpeedStyle);
  plot_->addCurve(force, kForceStyle, Plot::Mark::Area);
  for (const TimeSpan gap : pose_gaps_)
    plot_->addBar(-kBarHeight, kBarHeight, {gap.from, gap.to}, kSpeedStyle.color);
  for (const TimeSpan gap : force_gaps_)
    plot_->addBar(-2.3 * kBarHeight, kBarHeight, {gap.from, gap.to}, kForceStyle.color);
  plot_->setReadout(
      QString("peaks: %1 m/s, %2").arg(QString::number(top_speed, 'f', 2), newtonsText(top_force)));
  plot_->finish(Plot::Range{view.from, view.to}, Plot::Range{-10, 105});
}

}  // namespace blindplug
