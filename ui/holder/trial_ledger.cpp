#include "ui/holder/trial_ledger.h"

#include "ui/style/text.h"

namespace blindplug {

TrialLedger::TrialLedger(WorkspaceStore& store, const Connection& connection)
    : store_(store), connection_(connection) {
  connect(&store, &WorkspaceStore::opened, this, [this] { discarded_.clear(); });
  connect(&store, &WorkspaceStore::changed, this, [this] {
    stale_ = false;
    count();
  });
  connect(&connection, &Connection::changed, this, &TrialLedger::count);
  count();
}

void TrialLedger::setProtocol(Protocol protocol) {
  if (protocol.participant != protocol_.participant) discarded_.clear();
  protocol_ = std::move(protocol);
  count();
}

QDateTime TrialLedger::endOfLast() const {
  if (!last_) return {};
  const QString format = "yyyyMMdd-HHmmss";
  QDateTime begun = QDateTime::fromString(toQt(last_->id).left(format.size()), format);
  begun.setTimeSpec(Qt::UTC);
  return last_->outcome ? begun.addSecs(qRound(last_->outcome->duration)) : begun;
}

void TrialLedger::refresh() {
  edit([](const Workspace& /*workspace*/) {});
}

void TrialLedger::discardLast() {
  discarded_.push_back(last_->id);
  edit([id = last_->id](const Workspace& workspace) { workspace.discard(id); });
}

void TrialLedger::undo() {
  const std::string id = discarded_.back();
  discarded_.pop_back();
  edit([id](const Workspace& workspace) { workspace.undiscard(id); });
}

void TrialLedger::count() {
  std::vector<Demonstration> trials;
  std::ranges::copy_if(store_.demonstrations(), std::back_inserter(trials), [this](const Demonstration& d) {
    return d.group && d.teacher == protocol_.participant && d.scripted() == connection_.emulated();
  });
  progress_ = progressOf(protocol_, trials);
  last_ = trials.empty() ? std::nullopt : std::optional(trials.back());
  emit changed();
}

void TrialLedger::edit(std::function<void(const Workspace&)> change) {
  stale_ = true;
  store_.edit(std::move(change));
  emit changed();
}

}  // namespace blindplug
