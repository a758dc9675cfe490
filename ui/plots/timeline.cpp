#include "ui/plots/timeline.h"

#include <span>

#include "ui/style/text.h"
#include "ui/view/touch_dial.h"

namespace blindplug {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval(100);
constexpr std::chrono::milliseconds kSeekInterval(20);
constexpr double kShortestTimeAxis = 10;  // [s]
constexpr double kLowestForceAxis = 5;    // [N]
constexpr Plot::Range kEntropyAxis{-14, 0};

struct Lane {
  const char* name;
  std::uint8_t sides;  ///< none: any contact at all

  bool holds(const ContactReading& reading) const {
    return sides == 0 ? reading.touching : (reading.blocked & sides) != 0;
  }
};

constexpr std::array kLanes{Lane{"any", 0},
                            Lane{"ahead", Sides::kAhead},
                            Lane{"behind", Sides::kBehind},
                            Lane{"left", Sides::kLeft},
                            Lane{"right", Sides::kRight},
                            Lane{"above", Sides::kTop},
                            Lane{"below", Sides::kBottom}};

using Stretch = std::span<const Snapshot::Moment>;

/// Every unbroken run of moments of which `holds` is true.
std::vector<Stretch> runsOf(Stretch history, const std::function<bool(const Snapshot::Moment&)>& holds) {
  std::vector<Stretch> runs;
  for (auto first = std::ranges::find_if(history, holds); first != history.end();) {
    const auto past = std::find_if_not(first, history.end(), holds);
    runs.emplace_back(first, past);
    first = std::find_if(past, history.end(), holds);
  }
  return runs;
}

Plot::Range timesOf(Stretch run) {
  return {run.front().time, run.back().time};
}

bool inGap(const Snapshot::Moment& moment) {
  return moment.gap != Gap::None;
}

/// `readout` is shown unless there is a gap now.
void markGaps(Plot& plot, const Snapshot& snapshot, const QString& readout) {
  for (const Stretch gap : runsOf(snapshot.history, inGap)) plot.addGap(timesOf(gap));
  plot.setReadout(snapshot.touch.gap == Gap::None ? readout : gapText(snapshot.touch.gap).toLower());
}

}  // namespace

Timeline::Timeline(const Session& session)
    : session_(session),
      dial_(new TouchDial(TouchDial::Aspect::FacingWall)),
      force_(new Plot("Force (N)", "time (s)",
                      "The size of the force on the plug, in newtons, averaged over 20 ms. Hatching marks a "
                      "gap: tracking was lost, or the sensor saturated.")),
      contact_(new Plot("Contact", "time (s)",
                        "The reading that the filter is given: whether the plug touches anything, and on "
                        "which sides it is blocked.")),
      entropy_(new Plot("Entropy", "time (s)",
                        "How spread out the belief is, in nats: about −2 at the start, −5 across the wall, "
                        "−10 at the holes.\n"
                        "A contradiction is a run of readings that no place in the belief could explain.")),
      value_(new Plot(
          "Value", "time (s)",
          "The discounted reward that a policy expects from this belief; connecting earns 100. It is "
          "the searching policy's own estimate or, if that has none, the one chosen under Layers, "
          "Policy.")) {
  dial_->setToolTip(
      plainTip("What the hand feels, facing the wall: blocked sides, sideways force and recent motion."));
  QBoxLayout* row = arrangePlots(this, {force_, contact_, entropy_, value_});
  // In proportion to their read-outs.
  for (const auto& [plot, share] : {std::pair{force_, 7}, {contact_, 9}, {entropy_, 10}, {value_, 7}}) {
    row->setStretchFactor(plot, share);
    plot->useFewTicksOnX();
  }
  row->insertWidget(0, dial_);
  dial_->setFixedWidth(140);

  QStringList names;
  for (const Lane& lane : kLanes) names << lane.name;
  contact_->setRows(names);

  redraw_timer_.setSingleShot(true);
  redraw_timer_.callOnTimeout([this] { redraw(); });
  connect(&session, &Session::snapshotChanged, this, [this] {
    if (isVisible() && !redraw_timer_.isActive())
      redraw_timer_.start(session_.paused() ? kSeekInterval : kRedrawInterval);
  });
}

void Timeline::showEvent(QShowEvent* /*event*/) {
  redraw();
}

void Timeline::redraw() {
  const auto& snapshot = session_.snapshot();
  dial_->setVisible(snapshot && !session_.blindfolded());
  value_->setVisible(snapshot && snapshot->values);
  if (!snapshot) {
    force_->explain("Start a search, or watch a policy, to see the force on the plug.");
    contact_->explain("The contact reading appears here: the only thing that the filter feels.");
    entropy_->explain("The belief's entropy appears here. It falls as touches rule places out.");
    return;
  }
  const double start = snapshot->history.empty() ? 0 : snapshot->history.front().time;
  const Plot::Range time{start < 2 * kSamplePeriod ? 0 : start, std::max(snapshot->time, kShortestTimeAxis)};
  dial_->setTouch(snapshot->touch);
  plotForce(*snapshot, time);
  plotContact(*snapshot, time);
  plotEntropy(*snapshot, time);
  if (snapshot->values) plotValue(*snapshot->values, time);
}

void Timeline::plotForce(const Snapshot& snapshot, Plot::Range time) {
  force_->clear();
  double highest = kLowestForceAxis;
  for (const Stretch measured : runsOf(snapshot.history, std::not_fn(inGap))) {
    QPolygonF points;
    for (const Snapshot::Moment& moment : measured) points << QPointF(moment.time, moment.force);
    force_->addCurve(points, {Theme::kForce}, Plot::Mark::Area);
    highest = std::max(highest, 1.05 * points.boundingRect().bottom());
  }
  markGaps(*force_, snapshot, newtonsText(snapshot.touch.force.norm()));
  force_->finish(time, {{0, highest}});
}

void Timeline::plotContact(const Snapshot& snapshot, Plot::Range time) {
  contact_->clear();
  for (std::size_t row = 0; row < kLanes.size(); ++row) {
    const auto holds = [row](const Snapshot::Moment& moment) {
      return !inGap(moment) && kLanes[row].holds(moment.reading);
    };
    for (const Stretch run : runsOf(snapshot.history, holds))
      contact_->addBar(static_cast<double>(row), 0.5, timesOf(run),
                       row == 0 ? Theme::kMuted : Theme::kContact);
  }
  markGaps(*contact_, snapshot, contactText(snapshot.touch.reading).toLower());
  contact_->finish(time);
}

void Timeline::plotEntropy(const Snapshot& snapshot, Plot::Range time) {
  if (session_.blindfolded()) return entropy_->explain("Hidden while you are blindfolded.");
  if (!snapshot.belief) return entropy_->explain("The belief begins when a trial does.");
  QPolygonF points;
  for (const Snapshot::Moment& moment : snapshot.history) {
    if (moment.entropy) points << QPointF(moment.time, *moment.entropy);
  }
  entropy_->clear();
  entropy_->addCurve(points, {Theme::kAccent});
  entropy_->setReadout(QString("%1 nats · %2")
                           .arg(snapshot.belief->features.entropy, 0, 'f', 1)
                           .arg(countText(snapshot.belief->contradictions, "contradiction")));
  entropy_->finish(time, {{kEntropyAxis.low, std::max(kEntropyAxis.high, points.boundingRect().bottom())}});
}

void Timeline::plotValue(const Snapshot::Values& values, Plot::Range time) {
  QPolygonF points;
  for (const auto& [when, value] : values.history) points << QPointF(when, value);
  value_->clear();
  value_->addCurve(points, {Theme::kGood});
  value_->setReadout(QString("%1 · %2").arg(QString::number(points.back().y(), 'f', 1), toQt(values.policy)));
  value_->finish(time, {{0, std::max(1.0, values.highest)}});
}

}  // namespace blindplug
