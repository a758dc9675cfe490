#pragma once

#include <QElapsedTimer>

#include "ui/holder/calibration_guide.h"
#include "ui/holder/trial_ledger.h"

namespace blindplug {

/// Runs the paper's protocol with one participant, by a single key.
class Experimenter : public QObject {
  Q_OBJECT

 public:
  struct Plan {
    std::string participant;
    Group group = Group::A;
    std::array<SceneChoice, 2> scenes;  ///< in group A's order
    int trials_each = Protocol().trials_each;
  };

  enum class Phase {
    Ready,
    Stopped,   ///< the last trial was stopped before it was decided, and the next one replaces it
    Starting,  ///< the emulator's hand is on its way to a start
    Recording,
    Break,
    Complete,
  };

  Experimenter(Context& context, Connection& connection, const CalibrationStore& calibrations,
               const CalibrationGuide& guide);

  void setPlan(Plan plan);
  TrialLedger& ledger() { return ledger_; }

  Phase phase() const;
  bool underWay() const { return under_way_.has_value(); }
  /// That of the trial under way or due; once all are done, of the last.
  const SceneChoice& scene() const;
  /// "Trial 7 of 15, socket A".
  QString trialName() const;
  /// Why no trial can start now; empty if one can.
  QString obstacle() const;
  /// What was amiss in the ledger's last trial, if it was recorded since the window opened.
  std::vector<std::string> lastWarnings() const;

  /// The one key: starts a trial, stops it, redoes a stopped one, or ends the break.
  void advance();
  bool canAdvance() const;

 signals:
  void changed();

 private:
  int half() const { return ledger_.progress().half.value_or(1); }
  void start();
  void record();
  void stop();
  void followSession();
  void enter(std::optional<Phase> under_way);

  Context& context_;
  Connection& connection_;
  const CalibrationStore& calibrations_;
  const CalibrationGuide& guide_;
  TrialLedger ledger_;
  Plan plan_;
  std::optional<Phase> under_way_;  ///< Starting or Recording
  bool break_is_over_ = false;
  bool searching_ = false;  ///< the emulator's hand has been told to search
  QElapsedTimer since_decided_;
};

}  // namespace blindplug
