#include "ui/holder/experimenter.h"

#include "ui/style/text.h"

namespace blindplug {

Experimenter::Experimenter(Context& context, Connection& connection, const CalibrationStore& calibrations,
                           const CalibrationGuide& guide)
    : context_(context),
      connection_(connection),
      calibrations_(calibrations),
      guide_(guide),
      ledger_(context.store, connection) {
  connect(&context.session, &Session::snapshotChanged, this, &Experimenter::followSession);
  connect(&ledger_, &TrialLedger::changed, this, [this] {
    if (!ledger_.progress().at_break) break_is_over_ = false;
    emit changed();
  });
  const auto callOffStart = [this] {
    if (under_way_ == Phase::Starting) stop();
  };
  connect(&connection, &Connection::changed, this, callOffStart);
  connect(&context.store, &WorkspaceStore::opened, this, callOffStart);
  // The guide passes on every change of the connection, its health and its calibration.
  connect(&guide, &CalibrationGuide::changed, this, [this, callOffStart] {
    if (guide_.busy()) callOffStart();
    emit changed();
  });
}

void Experimenter::setPlan(Plan plan) {
  plan_ = std::move(plan);
  break_is_over_ = false;
  ledger_.setProtocol({plan_.participant,
                       plan_.group,
                       {plan_.scenes[0].scene.name, plan_.scenes[1].scene.name},
                       plan_.trials_each});
}

Experimenter::Phase Experimenter::phase() const {
  if (under_way_) return *under_way_;
  const ProtocolProgress& progress = ledger_.progress();
  if (!progress.half) return Phase::Complete;
  const std::optional<Demonstration>& last = ledger_.last();
  const bool tried_this_socket = last && last->trial.scene.name == scene().scene.name;
  if (tried_this_socket && last->outcome && !last->outcome->decided() && last->excluded)
    return Phase::Stopped;
  return progress.at_break && !break_is_over_ && !tried_this_socket ? Phase::Break : Phase::Ready;
}

const SceneChoice& Experimenter::scene() const {
  const bool is_first = ledger_.protocol().sceneOf(half()) == plan_.scenes[0].scene.name;
  return plan_.scenes[is_first ? 0 : 1];
}

QString Experimenter::trialName() const {
  return QString("Trial %1 of %2, %3")
      .arg(ledger_.progress().done.at(half()) + 1)
      .arg(plan_.trials_each)
      .arg(socketText(scene().scene.name));
}

QString Experimenter::obstacle() const {
  if (QString obstacle = connection_.obstacle(); !obstacle.isEmpty()) return obstacle;
  if (!calibrations_.present()) return "There is no calibration. Make one under Calibrate.";
  if (guide_.busy()) return "A calibration step is under way.";
  if (plan_.participant.empty()) return "Give the participant a code.";
  if (ledger_.progress().in_other_group)
    return "This code already has trials in the other group. Check the code and the group.";
  return {};
}

std::vector<std::string> Experimenter::lastWarnings() const {
  return ledger_.last() && ledger_.last()->instruments ? ledger_.last()->instruments->warnings
                                                       : std::vector<std::string>();
}

bool Experimenter::canAdvance() const {
  if (underWay()) return true;
  if (!ledger_.upToDate() || phase() == Phase::Complete) return false;
  return phase() == Phase::Break || obstacle().isEmpty();
}

void Experimenter::advance() {
  if (!canAdvance()) return;
  if (underWay()) return stop();
  // A key that was meant to stop the trial which has just ended by itself must not start the next.
  constexpr int kTooSoon = 1000;  // [ms]
  if (since_decided_.isValid() && !since_decided_.hasExpired(kTooSoon)) return;
  if (phase() != Phase::Break) return start();
  break_is_over_ = true;
  emit changed();
}

void Experimenter::start() {
  enter(Phase::Starting);
  connection_.prepare(Act::Start, scene(), [this] { record(); });
}

void Experimenter::record() {
  under_way_.reset();
  if (!calibrations_.present()) return enter(std::nullopt);
  CaptureRequest request{scene().scene,    plan_.participant,         Source::Holder,
                         Sight::Blindfold, connection_.instruments(), plan_.group};
  request.instruments.calibration = calibrations_.present();
  const bool replaces = phase() == Phase::Stopped;
  break_is_over_ = true;
  searching_ = false;
  context_.session.begin({toQt(plan_.participant) + " · " + trialName().section(',', 0, 0), request.scene,
                          Activity::HolderTrial},
                         [workspace = context_.store.workspace(), request,
                          listen = connection_.listener()](LiveEpisode::Viewer viewer) {
                           return std::make_unique<LiveEpisode>(workspace, request, listen,
                                                                std::move(viewer));
                         });
  if (!context_.session.recording()) return enter(std::nullopt);
  enter(Phase::Recording);
  if (replaces) ledger_.discardLast();
}

void Experimenter::stop() {
  if (under_way_ == Phase::Recording) return context_.session.finish();
  connection_.emulator().perform(Act::Start);
  enter(std::nullopt);
}

void Experimenter::followSession() {
  if (under_way_ != Phase::Recording) return;
  const Session& session = context_.session;
  if (session.recording()) {
    const bool begun = session.subject()->activity == Activity::HolderTrial && session.snapshot();
    if (begun && !std::exchange(searching_, true)) connection_.emulator().perform(Act::Search);
    return;
  }
  if (const auto& ending = session.snapshot();
      ending && ending->reality && ending->reality->outcome.decided())
    since_decided_.start();
  connection_.emulator().perform(Act::Start);
  ledger_.refresh();
  enter(std::nullopt);
}

void Experimenter::enter(std::optional<Phase> under_way) {
  under_way_ = under_way;
  emit changed();
}

}  // namespace blindplug
