#include "ui/state/context.h"

namespace blindplug {

Context::Context(Workspace workspace) : store(std::move(workspace), problems), session(problems) {
  QObject::connect(&session, &Session::stateChanged, &view, [this] {
    if (!session.running()) return;
    view.setScene(session.subject()->scene);
    view.feature(std::nullopt);
  });
  QObject::connect(&store, &WorkspaceStore::opened, &view, [this] {
    session.close();
    view.clearPaths(Layer::Rollouts);
    view.feature(std::nullopt);
  });
}

void Context::present(const Scene& scene, std::optional<Layer> layer) {
  if (session.running() && !session.paused()) return;
  session.close();
  view.setScene(scene);
  view.feature(layer);
}

const Demonstration* Context::replayed() const {
  if (!session.subject() || session.subject()->replayed.empty()) return nullptr;
  const auto found =
      std::ranges::find(store.demonstrations(), session.subject()->replayed, &Demonstration::id);
  return found == store.demonstrations().end() ? nullptr : &*found;
}

}  // namespace blindplug
