#pragma once

#include <QAction>
#include <QFrame>

#include "ui/holder/lab.h"
#include "ui/style/widgets.h"

namespace blindplug {

/// What the experimenter reads from across the room: the trial that is due, how it stands, and the one key.
class TrialCard : public QFrame {
 public:
  TrialCard(const Session& session, Lab& lab);

  /// Its key works wherever a widget that has this action is on the screen. The card is one.
  QAction* advance() const { return advance_; }

 private:
  void refresh();
  void showStatus();
  QString noteText() const;
  std::pair<QString, Role> status() const;
  std::pair<QString, Role> breakStatus() const;
  std::pair<QString, Role> plugStatus() const;

  const Session& session_;
  Lab& lab_;
  QAction* advance_;
  QLabel* headline_;
  QLabel* status_;
  QLabel* note_;
  QLabel* obstacle_;
  QPushButton* button_;
  QTimer break_clock_;
};

}  // namespace blindplug
