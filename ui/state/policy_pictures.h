#pragma once

#include "sim/workflow/extremes.h"
#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// Keeps the view model supplied with the chosen policy's value function, portrait, and best and worst
/// demonstrations. The last two are made off the GUI thread, and only while their layers are on.
class PolicyPictures : public QObject {
  Q_OBJECT

 public:
  static constexpr double kFirstEntropy = -5.2;  ///< [nats]
  static constexpr PathStyle kBestStyle{Theme::kText};
  static constexpr PathStyle kWorstStyle{Theme::kAccent, 0x0f0f};

  explicit PolicyPictures(Context& context);

  /// Null if the workspace has no policy. Until it lists the one that was asked for, its first stands in.
  const LearnedPolicy* policy() const;
  void choose(const std::string& policy_name);
  void setEntropy(double nats);

  const Task& ranking() const { return ranking_; }

 signals:
  void policyChanged();

 private:
  void takeUpPolicy();
  void startOver();
  void updatePortrait();
  void updateExtremes();
  void showExtremes(const Extremes& extremes, const Scene& scene);

  Context& context_;
  std::string wanted_{nameOf(Method::Qem)};
  double entropy_ = kFirstEntropy;
  bool portrait_stale_ = true;
  bool extremes_stale_ = true;
  Task portraying_;
  Task ranking_;
};

}  // namespace blindplug
