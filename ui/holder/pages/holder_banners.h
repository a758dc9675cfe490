#pragma once

#include <QWidget>

#include "ui/holder/connection.h"
#include "ui/state/session.h"

namespace blindplug {

/// Says so for as long as the holder is an emulator, and offers its faults.
QWidget* makeEmulatorBanner(Connection& connection);

/// What is amiss in the trial on show.
QWidget* makeTrialWarnings(const Session& session);

}  // namespace blindplug
