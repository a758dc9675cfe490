#include "ui/holder/pages/trial_card.h"

#include "ui/holder/pages/trial_tally.h"

namespace blindplug {
namespace {

using TrialPhase = Experimenter::Phase;

QString keyText(TrialPhase phase) {
  switch (phase) {
    case TrialPhase::Stopped:
      return "Redo the trial";
    case TrialPhase::Starting:
    case TrialPhase::Recording:
      return "Stop the trial";
    case TrialPhase::Break:
      return "End the break";
    case TrialPhase::Ready:
    case TrialPhase::Complete:
      break;
  }
  return "Start the trial";
}

}  // namespace

TrialCard::TrialCard(const Session& session, Lab& lab)
    : session_(session),
      lab_(lab),
      advance_(makeKeyAction(this, "advance", {}, Qt::Key_Space,
                             "Start a trial, stop it, or redo one that was stopped. A trial ends by itself "
                             "when the plug connects.")),
      headline_(makeLabel({}, Role::Display)),
      status_(makeLabel({})),
      note_(makeLabel({})),
      obstacle_(makeLabel({}, Role::Alert)),
      button_(primary(makeButton(advance_))) {
  setProperty("role", "card");
  status_->setObjectName("trial status");
  obstacle_->setObjectName("obstacle");
  button_->setMinimumHeight(40);
  addAction(advance_);
  QVBoxLayout* column = makeColumn(this, 10, 8);
  column->addWidget(headline_);
  column->addWidget(new TrialTally(lab.experiment.ledger()));
  for (QWidget* part : std::initializer_list<QWidget*>{status_, button_, obstacle_, note_})
    column->addWidget(part);

  break_clock_.setInterval(std::chrono::milliseconds(500));
  break_clock_.callOnTimeout(this, &TrialCard::showStatus);
  connect(advance_, &QAction::triggered, &lab.experiment, &Experimenter::advance);
  connect(&lab.experiment, &Experimenter::changed, this, &TrialCard::refresh);
  connect(&session, &Session::snapshotChanged, this, &TrialCard::showStatus);
  refresh();
}

void TrialCard::refresh() {
  const Experimenter& experiment = lab_.experiment;
  const TrialPhase phase = experiment.phase();
  const bool trial_due = phase != TrialPhase::Break && phase != TrialPhase::Complete;
  headline_->setText(trial_due                    ? experiment.trialName()
                     : phase == TrialPhase::Break ? "Break"
                                                  : "All trials done");
  advance_->setText(keyText(phase) + "  (Space)");
  // The key stays bound even while it can do nothing, or it would press whichever button has the focus.
  button_->setEnabled(experiment.canAdvance());
  button_->setHidden(phase == TrialPhase::Complete);
  setMessage(obstacle_, trial_due && !experiment.underWay() ? experiment.obstacle() : "");
  setMessage(note_, noteText());
  if (phase != TrialPhase::Break) break_clock_.stop();
  if (phase == TrialPhase::Break && !break_clock_.isActive()) break_clock_.start();
  showStatus();
}

void TrialCard::showStatus() {
  const auto [text, role] = status();
  setMessage(status_, text);
  setRole(status_, role);
}

QString TrialCard::noteText() const {
  const Experimenter& experiment = lab_.experiment;
  if (experiment.phase() == TrialPhase::Complete)
    return "Type the next participant's code, or go on to Train.";
  if (experiment.underWay()) return {};
  const std::string& scene = experiment.scene().scene.name;
  const std::optional<Calibration>& calibration = lab_.calibrations.present();
  QStringList sentences;
  if (experiment.phase() == TrialPhase::Break) sentences << QString("Change to %1.").arg(socketText(scene));
  if (calibration && !calibration->sockets.contains(scene)) {
    sentences << QString(
                     "The place of %1 has not been measured: press Locate this socket, or it is taken to be "
                     "where its scene puts it.")
                     .arg(socketText(scene));
  }
  return sentences.join(' ');
}

std::pair<QString, Role> TrialCard::status() const {
  const auto& snapshot = session_.snapshot();
  switch (lab_.experiment.phase()) {
    case TrialPhase::Starting:
      return {"○ The emulator's hand goes to a start", Role::Body};
    case TrialPhase::Recording:
      if (!snapshot || !snapshot->belief) return {"○ Waiting for the holder to be tracked", Role::Body};
      return {"● Recording, " + secondsText(snapshot->time), Role::Recording};
    case TrialPhase::Break:
      return breakStatus();
    case TrialPhase::Complete:
      return {{}, Role::Body};
    case TrialPhase::Ready:
    case TrialPhase::Stopped:
      break;
  }
  return plugStatus();
}

std::pair<QString, Role> TrialCard::breakStatus() const {
  const QDateTime began = lab_.experiment.ledger().endOfLast();
  const int left = static_cast<int>(Protocol::kBreak - began.secsTo(QDateTime::currentDateTimeUtc()));
  if (!began.isValid() || left <= 0) return {"● The ten minutes are over", Role::Good};
  return {QTime(0, 0).addSecs(left).toString("m:ss") + " min left", Role::Display};
}

std::pair<QString, Role> TrialCard::plugStatus() const {
  if (!lab_.connection.isOpen() || !lab_.calibrations.present()) return {{}, Role::Body};
  const auto& snapshot = session_.snapshot();
  if (!snapshot || !snapshot->reality || session_.subject()->activity != Activity::LiveHolder)
    return {"○ Bring the plug to the start box", Role::Body};
  if (snapshot->touch.gap == Gap::Pose) return {"▲ " + gapText(Gap::Pose), Role::Warning};
  const double outside = session_.subject()->scene.startBox().exteriorDistance(snapshot->reality->position);
  if (outside == 0) return {"● The plug is in the start box", Role::Good};
  return {QString("▲ The plug is %1 cm outside the start box").arg(100 * outside, 0, 'f', 1), Role::Warning};
}

}  // namespace blindplug
