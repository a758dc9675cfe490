#include "ui/holder/calibration_store.h"

#include <nlohmann/json.hpp>

namespace blindplug {

CalibrationStore::CalibrationStore(WorkspaceStore& store, const Connection& connection)
    : store_(store), connection_(connection), present_(store.calibration()) {
  connect(&store, &WorkspaceStore::changed, this, &CalibrationStore::follow);
  connect(&connection, &Connection::changed, this, [this] {
    emulators_.reset();
    follow();
  });
}

void CalibrationStore::keep(const Calibration& calibration) {
  if (connection_.emulated()) {
    emulators_ = calibration;
    follow();
  } else {
    store_.edit([calibration](const Workspace& workspace) { workspace.save(calibration); });
  }
}

void CalibrationStore::follow() {
  const auto described = [](const std::optional<Calibration>& c) { return c ? toJson(*c) : Json(); };
  const std::optional<Calibration>& due = connection_.emulated() ? emulators_ : store_.calibration();
  if (described(due) == described(present_)) return;
  present_ = due;
  emit changed();
}

}  // namespace blindplug
