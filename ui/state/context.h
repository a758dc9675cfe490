#pragma once

#include "ui/state/problem_log.h"
#include "ui/state/session.h"
#include "ui/state/view_model.h"
#include "ui/state/workspace_store.h"

namespace blindplug {

/// The state that the panels share. They talk to it, never to each other. It outlives the window.
struct Context {
  explicit Context(Workspace workspace);

  /// Gives the 3D view over to this scene and, if there is one, this layer. A running episode keeps the view,
  /// unless it is paused.
  void present(const Scene& scene, std::optional<Layer> layer);
  /// The demonstration whose replay is on show, as the workspace now has it; or null.
  const Demonstration* replayed() const;

  ProblemLog problems;
  WorkspaceStore store;
  ViewModel view;
  Session session;
};

}  // namespace blindplug
