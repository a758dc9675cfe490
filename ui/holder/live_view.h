#pragma once

#include "ui/holder/calibration_store.h"
#include "ui/state/context.h"

namespace blindplug {

/// Shows the real plug in the 3D view while it is wanted, calibrated and nothing else is running there.
class LiveView : public QObject {
  Q_OBJECT

 public:
  LiveView(Context& context, const Connection& connection, const CalibrationStore& calibrations);

  void show(const SceneChoice& scene);
  void hide();

 private:
  void follow();
  void start();
  void restart();

  Context& context_;
  const Connection& connection_;
  const CalibrationStore& calibrations_;
  std::optional<SceneChoice> wanted_;
  QTimer lingering_;  ///< a finished episode stays on show for a moment
};

}  // namespace blindplug
