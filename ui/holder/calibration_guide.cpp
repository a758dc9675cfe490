#include "ui/holder/calibration_guide.h"

#include "core/base/error.h"
#include "core/scene/scene_json.h"

namespace blindplug {
namespace {

constexpr int kCountdownSeconds = 4;  // for someone alone to get from the keyboard to the holder

Act actFor(CalibrationStep step) {
  switch (step) {
    case CalibrationStep::Air:
      return Act::Air;
    case CalibrationStep::Seat:
    case CalibrationStep::Socket:
      return Act::Seat;
    case CalibrationStep::Wall:
      return Act::Wall;
    case CalibrationStep::Edges:
      return Act::Edges;
    case CalibrationStep::Zero:
      break;
  }
  return Act::Start;
}

}  // namespace

CalibrationGuide::CalibrationGuide(Context& context, Connection& connection, CalibrationStore& calibrations)
    : context_(context),
      connection_(connection),
      calibrations_(calibrations),
      scene_{loadScene(kDefaultScene), kDefaultScene},
      calibrator_(scene_.scene),
      loading_(context.problems),
      measuring_(context.problems) {
  countdown_.setInterval(std::chrono::seconds(1));
  countdown_.callOnTimeout(this, [this] {
    if (--seconds_left_ == 0) countdown_.stop();
    measureWhenReady();
  });
  connect(&measuring_, &Task::progressed, this, [this](const Progress& progress) {
    progress_ = progress;
    emit changed();
  });
  connect(&measuring_, &Task::runningChanged, this, [this](bool running) {
    if (!running && phase_ == Phase::Measuring) rest();
  });
  // Steps that were done with one holder, or for one workspace, say nothing of the next.
  connect(&connection, &Connection::changed, this, &CalibrationGuide::restart);
  connect(&context.store, &WorkspaceStore::opened, this, &CalibrationGuide::restart);
  connect(&connection, &Connection::healthChanged, this, &CalibrationGuide::changed);
  connect(&calibrations, &CalibrationStore::changed, this, &CalibrationGuide::changed);
  connect(&context.session, &Session::stateChanged, this, &CalibrationGuide::changed);
}

void CalibrationGuide::setScene(SceneChoice scene) {
  scene_ = std::move(scene);
  restart();
}

bool CalibrationGuide::done(CalibrationStep step) const {
  const std::optional<CalibrationStep> next = calibrator_.nextStep();
  return !amends(step) && (!next || step < *next);
}

void CalibrationGuide::choose(CalibrationStep step) {
  chosen_ = step;
  refusal_.clear();
  if (done(step)) report_ = {step, calibrator_.findings(step)};
  emit changed();
}

void CalibrationGuide::amend(CalibrationStep step, const SceneChoice& scene) {
  amended_scene_ = scene;
  choose(step);
  begin();
}

void CalibrationGuide::load(const std::filesystem::path& file) {
  loading_.start([file](const Job& /*job*/) { return loadCalibration(file); },
                 [this](const Calibration& calibration) {
                   calibrations_.keep(calibration);
                   restart();
                 });
}

std::optional<CalibrationStep> CalibrationGuide::dueStep() const {
  const bool begun = done(kFullCalibration.front());
  return begun || !calibrations_.present() ? calibrator_.nextStep() : std::nullopt;
}

QString CalibrationGuide::obstacle() const {
  if (context_.session.recording()) return "A trial is being recorded.";
  if (chosen_ && amends(*chosen_) && !calibrations_.present()) return "There is no calibration to amend.";
  return connection_.obstacle();
}

void CalibrationGuide::begin() {
  if (busy() || !step() || !obstacle().isEmpty()) return;
  chosen_ = step();
  phase_ = Phase::Countdown;
  seconds_left_ = kCountdownSeconds;
  in_place_ = false;
  refusal_.clear();
  countdown_.start();
  connection_.prepare(actFor(*chosen_), amends(*chosen_) ? amended_scene_ : scene_, [this] {
    in_place_ = true;
    measureWhenReady();
  });
  emit changed();
}

void CalibrationGuide::interrupt() {
  measuring_.cancel();
  rest();
}

void CalibrationGuide::leave() {
  chosen_.reset();
  refusal_.clear();
  interrupt();
}

void CalibrationGuide::restart() {
  calibrator_ = Calibrator(scene_.scene);
  report_.reset();
  loading_.cancel();
  leave();
}

void CalibrationGuide::measureWhenReady() {
  if (phase_ != Phase::Countdown || seconds_left_ > 0 || !in_place_) return emit changed();
  if (refusal_ = obstacle(); !refusal_.isEmpty()) return rest();
  const CalibrationStep step = *chosen_;
  phase_ = Phase::Measuring;
  progress_ = {};
  measuring_.start(
      [step, listen = connection_.listener(),
       before = amends(step) ? Calibrator(amended_scene_.scene, *calibrations_.present())
                             : calibrator_](const Job& job) -> Verdict {
        try {
          Calibrator after = before;
          after.perform(step, listen(job.stop),
                        [&job](const Coverage& seen) { job.report(seen.hint, seen.fraction); });
          return after;
        } catch (const Error& error) {
          return QString(error.what());
        }
      },
      [this, step](const Verdict& verdict) {
        if (const auto* calibrator = std::get_if<Calibrator>(&verdict)) {
          accept(step, *calibrator);
        } else {
          refusal_ = std::get<QString>(verdict);
        }
        emit changed();
        emit judged();
      });
  emit changed();
}

void CalibrationGuide::accept(CalibrationStep step, const Calibrator& calibrator) {
  chosen_.reset();
  report_ = {step, calibrator.findings(step)};
  if (!amends(step)) {
    calibrator_ = calibrator;
  } else if (!calibrator_.nextStep()) {
    calibrator_ = Calibrator(scene_.scene);  // doing one of its steps again would undo the amendment
  }
  if (amends(step) || !calibrator.nextStep()) calibrations_.keep(calibrator.calibration());
}

void CalibrationGuide::rest() {
  countdown_.stop();
  if (std::exchange(phase_, Phase::Idle) != Phase::Idle) connection_.emulator().perform(Act::Start);
  emit changed();
}

}  // namespace blindplug
