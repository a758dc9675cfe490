#include "ui/holder/live_view.h"

namespace blindplug {

LiveView::LiveView(Context& context, const Connection& connection, const CalibrationStore& calibrations)
    : context_(context), connection_(connection), calibrations_(calibrations) {
  lingering_.setSingleShot(true);
  lingering_.setInterval(std::chrono::seconds(3));
  lingering_.callOnTimeout(this, &LiveView::start);
  connect(&context.session, &Session::stateChanged, this, &LiveView::follow, Qt::QueuedConnection);
  connect(&connection, &Connection::changed, this, &LiveView::restart);
  connect(&calibrations, &CalibrationStore::changed, this, &LiveView::restart);
}

void LiveView::show(const SceneChoice& scene) {
  if (wanted_ && wanted_->name_or_path == scene.name_or_path) return;
  wanted_ = scene;
  restart();
  if (!context_.session.subject()) context_.present(scene.scene, std::nullopt);
}

void LiveView::hide() {
  if (std::exchange(wanted_, std::nullopt)) restart();
}

void LiveView::follow() {
  const Session& session = context_.session;
  lingering_.stop();
  if (!session.subject()) return start();
  // A live view that has failed would only fail again.
  const bool failed =
      session.activity() == Activity::LiveHolder && session.snapshot() && session.snapshot()->error;
  if (!session.running() && !failed) lingering_.start();
}

void LiveView::start() {
  const std::optional<Calibration>& calibration = calibrations_.present();
  if (!wanted_ || !connection_.isOpen() || !calibration || context_.session.running()) return;
  const Scene& scene = wanted_->scene;
  context_.session.begin(
      {connection_.emulated() ? "Emulator, live" : "Holder, live", scene, Activity::LiveHolder},
      [scene, calibration = *calibration, listen = connection_.listener()](LiveEpisode::Viewer viewer) {
        return std::make_unique<LiveEpisode>(scene, calibration, listen, std::move(viewer));
      });
}

void LiveView::restart() {
  if (context_.session.activity() == Activity::LiveHolder) context_.session.close();
  follow();
}

}  // namespace blindplug
