#pragma once

#include "ui/holder/experimenter.h"
#include "ui/holder/live_view.h"

namespace blindplug {

/// The state of the real holder, which its pages share. Like the Context, it outlives the window.
struct Lab {
  /// `program` is Blindplug's own executable, which is started again for the emulator.
  Lab(Context& context, QString program)
      : connection(context.problems, std::move(program)),
        calibrations(context.store, connection),
        guide(context, connection, calibrations),
        experiment(context, connection, calibrations, guide),
        live(context, connection, calibrations) {}

  Connection connection;
  CalibrationStore calibrations;
  CalibrationGuide guide;
  Experimenter experiment;
  LiveView live;
};

}  // namespace blindplug
