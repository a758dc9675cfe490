#pragma once

#include <QThreadPool>
#include <atomic>

#include "core/policies/built_in.h"
#include "core/workspace/workspace.h"
#include "ui/state/problem_log.h"
#include "ui/style/theme.h"

namespace blindplug {

/// The open workspace, and what it held when it was last read. Edits and readings happen in the order asked,
/// off the GUI thread; closing the window waits for the edits.
class WorkspaceStore : public QObject {
  Q_OBJECT

 public:
  WorkspaceStore(Workspace workspace, ProblemLog& problems);
  ~WorkspaceStore() override;

  void open(Workspace workspace);
  void refresh();
  /// Runs `change`, then reads the workspace again.
  void edit(std::function<void(const Workspace&)> change);
  /// Says that the user has made this scene, and reads the workspace again.
  void announceScene(const QString& file);

  const Workspace& workspace() const { return workspace_; }
  /// False until the first reading arrives.
  bool loaded() const { return contents_.loaded; }
  const std::vector<Demonstration>& demonstrations() const { return contents_.demonstrations; }
  const std::vector<LearnedPolicy>& policies() const { return contents_.policies; }
  const std::vector<SceneFile>& scenes() const { return contents_.scenes; }
  /// The real holder's.
  const std::optional<Calibration>& calibration() const { return contents_.calibration; }
  /// Null if there is none of that name.
  const LearnedPolicy* policy(const std::string& name) const;
  /// Those whose names no stored policy has.
  std::vector<BuiltInPolicy> builtIns() const;
  /// The same wherever the policy appears.
  PathStyle styleOf(const std::string& policy_name) const;

 signals:
  /// Another workspace is open. Work on the old one should stop.
  void opened();
  void changed();
  void sceneAdded(const QString& file);
  /// The first reading found nothing at all in the workspace.
  void foundEmpty();

 private:
  struct Contents {
    bool loaded = false;
    bool empty = false;
    std::vector<Demonstration> demonstrations;
    std::vector<LearnedPolicy> policies;
    std::vector<SceneFile> scenes;
    std::optional<Calibration> calibration;
  };

  Contents read(const Workspace& workspace);
  void accept(Contents contents);

  Workspace workspace_;
  ProblemLog& problems_;
  Contents contents_;
  std::atomic<int> newest_reading_ = 0;  ///< older ones are skipped
  QThreadPool queue_;
};

}  // namespace blindplug
