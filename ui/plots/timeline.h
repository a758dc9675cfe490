#pragma once

#include "ui/plots/plot.h"
#include "ui/state/session.h"

namespace blindplug {

class TouchDial;

/// Force, contact, entropy and value over the 30 seconds up to the moment on show.
class Timeline : public QWidget {
 public:
  explicit Timeline(const Session& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void redraw();
  void plotForce(const Snapshot& snapshot, Plot::Range time);
  void plotContact(const Snapshot& snapshot, Plot::Range time);
  void plotEntropy(const Snapshot& snapshot, Plot::Range time);
  void plotValue(const Snapshot::Values& values, Plot::Range time);

  const Session& session_;
  TouchDial* dial_;
  Plot* force_;
  Plot* contact_;
  Plot* entropy_;
  Plot* value_;
  QTimer redraw_timer_;
};

}  // namespace blindplug
