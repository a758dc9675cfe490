#pragma once

#include "ui/holder/connection.h"
#include "ui/state/workspace_store.h"

namespace blindplug {

/// The calibration of whatever is connected. The real holder's is the workspace's. An emulator's lives in
/// memory and ends with its connection, so that neither is ever taken for the other.
class CalibrationStore : public QObject {
  Q_OBJECT

 public:
  CalibrationStore(WorkspaceStore& store, const Connection& connection);

  const std::optional<Calibration>& present() const { return present_; }
  void keep(const Calibration& calibration);

 signals:
  void changed();

 private:
  void follow();

  WorkspaceStore& store_;
  const Connection& connection_;
  std::optional<Calibration> emulators_;
  std::optional<Calibration> present_;
};

}  // namespace blindplug
