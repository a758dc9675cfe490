#pragma once

#include <variant>

#include "core/devices/calibration/calibrator.h"
#include "ui/holder/calibration_store.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// Whether the step amends a finished calibration, rather than being one of the four that make one.
inline bool amends(CalibrationStep step) {
  return std::ranges::count(kFullCalibration, step) == 0;
}

/// Leads a person through the steps of a calibration, one at a time, and keeps the result.
class CalibrationGuide : public QObject {
  Q_OBJECT

 public:
  enum class Phase { Idle, Countdown, Measuring };

  struct Report {
    CalibrationStep step;
    std::vector<Finding> findings;
  };

  CalibrationGuide(Context& context, Connection& connection, CalibrationStore& calibrations);

  /// That of the full calibration. Setting it forgets the steps done so far.
  const SceneChoice& scene() const { return scene_; }
  void setScene(SceneChoice scene);

  /// Whether a step of the full calibration has been done, and whether it can be chosen.
  bool done(CalibrationStep step) const;
  bool reached(CalibrationStep step) const { return done(step) || calibrator_.nextStep() == step; }
  void choose(CalibrationStep step);
  /// Chooses and begins CalibrationStep::Zero or CalibrationStep::Socket.
  void amend(CalibrationStep step, const SceneChoice& scene);
  void load(const std::filesystem::path& file);

  /// The step that is under way, or that begin() would start. None if the holder needs no more.
  std::optional<CalibrationStep> step() const { return chosen_ ? chosen_ : dueStep(); }
  /// Why no step can begin now; empty if one can.
  QString obstacle() const;
  /// Counts down, then measures.
  void begin();
  /// Stops the step, which can then be begun again.
  void interrupt();
  /// Whether the step was chosen rather than due, and going back to the one that is due.
  bool outOfTurn() const { return step() != dueStep(); }
  void leave();

  Phase phase() const { return phase_; }
  bool busy() const { return phase_ != Phase::Idle; }
  int secondsLeft() const { return seconds_left_; }
  const Progress& progress() const { return progress_; }
  /// Why the last attempt was refused; empty if it was not.
  const QString& refusal() const { return refusal_; }
  /// What the step that was last done or chosen found.
  const std::optional<Report>& report() const { return report_; }

 signals:
  void changed();
  /// A step has been accepted or refused.
  void judged();

 private:
  /// The calibrator after a step, or why the step was refused.
  using Verdict = std::variant<Calibrator, QString>;

  std::optional<CalibrationStep> dueStep() const;
  void restart();
  void measureWhenReady();
  void accept(CalibrationStep step, const Calibrator& calibrator);
  void rest();

  Context& context_;
  Connection& connection_;
  CalibrationStore& calibrations_;
  SceneChoice scene_;
  SceneChoice amended_scene_;
  Calibrator calibrator_;
  std::optional<CalibrationStep> chosen_;
  Phase phase_ = Phase::Idle;
  int seconds_left_ = 0;
  bool in_place_ = false;
  Progress progress_;
  QString refusal_;
  std::optional<Report> report_;
  QTimer countdown_;
  Task loading_;
  Task measuring_;
};

}  // namespace blindplug
