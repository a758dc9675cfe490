#include "ui/state/workspace_store.h"

#include <algorithm>

namespace blindplug {

WorkspaceStore::WorkspaceStore(Workspace workspace, ProblemLog& problems)
    : workspace_(std::move(workspace)), problems_(problems) {
  queue_.setMaxThreadCount(1);
  refresh();
}

WorkspaceStore::~WorkspaceStore() {
  ++newest_reading_;
  queue_.waitForDone();
}

void WorkspaceStore::open(Workspace workspace) {
  workspace_ = std::move(workspace);
  contents_ = {};
  problems_.clear();
  emit opened();
  emit changed();
  refresh();
}

void WorkspaceStore::refresh() {
  queue_.start([this, workspace = workspace_, reading = ++newest_reading_] {
    if (reading != newest_reading_) return;
    QMetaObject::invokeMethod(this, [this, reading, contents = read(workspace)]() mutable {
      if (reading == newest_reading_) accept(std::move(contents));
    });
  });
}

void WorkspaceStore::edit(std::function<void(const Workspace&)> change) {
  queue_.start([this, workspace = workspace_, change = std::move(change)] {
    try {
      change(workspace);
    } catch (const std::exception& error) {
      problems_.fail(error.what());
    }
  });
  refresh();
}

void WorkspaceStore::announceScene(const QString& file) {
  refresh();
  emit sceneAdded(file);
}

const LearnedPolicy* WorkspaceStore::policy(const std::string& name) const {
  const auto found = std::ranges::find(policies(), name, &LearnedPolicy::name);
  return found == policies().end() ? nullptr : &*found;
}

std::vector<BuiltInPolicy> WorkspaceStore::builtIns() const {
  std::vector<BuiltInPolicy> offered;
  std::ranges::copy_if(builtInPolicies(), std::back_inserter(offered),
                       [this](const BuiltInPolicy& built_in) { return policy(built_in.name()) == nullptr; });
  return offered;
}

PathStyle WorkspaceStore::styleOf(const std::string& policy_name) const {
  const LearnedPolicy* learned = policy(policy_name);
  if (learned == nullptr) {
    const BuiltInPolicy* built_in = findBuiltInPolicy(policy_name);
    return policyStyle(built_in != nullptr ? built_in->searcher : Searcher::External);
  }
  const Method method = learned->settings.method;
  // The policy that is named after its method has the method's own colour.
  const auto place = [method](const LearnedPolicy& p) { return std::pair(p.name != nameOf(method), p.name); };
  const auto earlier = std::ranges::count_if(policies(), [&](const LearnedPolicy& other) {
    return other.settings.method == method && place(other) < place(*learned);
  });
  return policyStyle(method, static_cast<int>(earlier));
}

WorkspaceStore::Contents WorkspaceStore::read(const Workspace& workspace) {
  const auto itemsOf = [this](auto listing) {
    for (const std::string& problem : listing.problems) problems_.note(problem);
    return std::move(listing.items);
  };
  Contents contents;
  contents.loaded = true;
  try {
    contents.empty = workspace.isEmpty();
    contents.demonstrations = itemsOf(workspace.demonstrations());
    contents.policies = itemsOf(workspace.policies());
    contents.scenes = itemsOf(workspace.scenes(contents.demonstrations));
    contents.calibration = workspace.calibration();
  } catch (const std::exception& error) {
    problems_.note(error.what());
  }
  return contents;
}

void WorkspaceStore::accept(Contents contents) {
  const bool first = !loaded();
  contents_ = std::move(contents);
  emit changed();
  if (first && contents_.empty) emit foundEmpty();
}

}  // namespace blindplug
