#pragma once

#include <QDateTime>

#include "core/workspace/protocol.h"
#include "ui/holder/connection.h"
#include "ui/state/workspace_store.h"

namespace blindplug {

/// One participant's trials, as the workspace has them. An emulator's trials and a person's never count for
/// each other, even under one code.
class TrialLedger : public QObject {
  Q_OBJECT

 public:
  TrialLedger(WorkspaceStore& store, const Connection& connection);

  const Protocol& protocol() const { return protocol_; }
  void setProtocol(Protocol protocol);

  /// False from a change to the workspace until it has been read again.
  bool upToDate() const { return store_.loaded() && !stale_; }
  const ProtocolProgress& progress() const { return progress_; }
  const std::optional<Demonstration>& last() const { return last_; }
  /// Invalid if there is no last trial. For one that was interrupted, it is the start.
  QDateTime endOfLast() const;

  /// Call when a trial has ended.
  void refresh();
  void discardLast();
  bool canUndo() const { return !discarded_.empty(); }
  void undo();

 signals:
  void changed();

 private:
  void count();
  void edit(std::function<void(const Workspace&)> change);

  WorkspaceStore& store_;
  const Connection& connection_;
  Protocol protocol_;
  ProtocolProgress progress_;
  std::optional<Demonstration> last_;
  std::vector<std::string> discarded_;
  bool stale_ = false;
};

}  // namespace blindplug
