#pragma once

#include "ui/plots/plot.h"
#include "ui/state/session.h"

namespace blindplug {

class TouchDial;

/// Force, contact and entropy over the live episode's last 30 seconds.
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

  const Session& session_;
  TouchDial* dial_;
  Plot* force_;
  Plot* contact_;
  Plot* entropy_;
  QTimer redraw_timer_;
};

}  // namespace blindplug
