#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/state/context.h"
#include "ui/state/task.h"

namespace blindplug {

/// Welcomes the user to an empty workspace while it is filled with synthetic demonstrations and two policies,
/// and offers to fill any workspace that has no policy.
class StarterBanner : public QFrame {
 public:
  StarterBanner(Context& context, QAction* start_search);

  /// Makes whatever is missing of the starter workspace.
  QAction* makeAction() const { return make_; }

 private:
  enum class State { Offering, Working, Interrupted, Ready, Dismissed };

  void startMaking();
  void enter(State state);
  void refresh();

  Context& context_;
  State state_ = State::Offering;
  QAction* make_;
  QLabel* message_;
  QPushButton* try_search_;
  QPushButton* make_button_;
  QWidget* dismiss_;
  Task making_;
};

}  // namespace blindplug
