#pragma once

#include <QComboBox>
#include <QLabel>

#include "ui/state/context.h"

namespace blindplug {

class Scrubber;

/// Plays, pauses, steps and scrubs a replay or a policy's search. It is hidden for anything else.
class Transport : public QWidget {
 public:
  explicit Transport(Context& context);

  /// For a menu, in which their keys work.
  QList<QAction*> menuActions() const { return {play_, back_, forward_, rewind_, slower_, faster_, stop_}; }

 private:
  void connectControls();
  void showPlayhead();
  void showTrim();

  Context& context_;
  QAction* play_;
  QAction* back_;
  QAction* forward_;
  QAction* rewind_;
  QAction* slower_;
  QAction* faster_;
  QAction* stop_;
  Scrubber* scrubber_;
  QLabel* clock_;
  QComboBox* pace_;
};

}  // namespace blindplug
