#pragma once

#include <QMenu>

#include "ui/state/workspace_store.h"
#include "ui/style/file_dialogs.h"

namespace blindplug {

/// The workspaces that were open before this one, the latest first. They are remembered between launches.
QMenu* makeRecentMenu(QWidget* parent, const WorkspaceStore& store, const PathChosen& open);

}  // namespace blindplug
