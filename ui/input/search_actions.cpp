#include "ui/input/search_actions.h"

#include "ui/feel/senses.h"
#include "ui/style/widgets.h"

namespace blindplug {

SearchActions::SearchActions(Context& context, QWidget* surface)
    : QObject(surface),
      context_(context),
      teleop_(new Teleop(surface)),
      senses_(new Senses(context.session, surface)),
      next_(makeKeyAction(this, "next", {}, Qt::Key_N,
                          "Keep this search, if there is one, and begin from a new hidden start.")),
      finish_(makeKeyAction(this, "finish", "Finish", Qt::Key_F,
                            "Keep this search, stop, and see where you went.")),
      redo_(makeKeyAction(this, "redo", "Redo", Qt::Key_R,
                          "Discard this search and begin from a new hidden start.")),
      discard_(makeKeyAction(this, "discard", "Discard", Qt::Key_X,
                             "Discard this search and stop. It goes to the workspace's trash.")),
      undo_(makeKeyAction(this, "undo", "Undo discard", QKeySequence::Undo,
                          "Bring back the search that you discarded last.")),
      use_mouse_(makeKeyAction(this, "use mouse", "Use the mouse", Qt::Key_M,
                               "Move the plug with the mouse. Esc frees the pointer.")) {
  undo_->setIconText("Undo");
  use_mouse_->setCheckable(true);
  connect(next_, &QAction::triggered, this, &SearchActions::startSearch);
  connect(finish_, &QAction::triggered, &context.session, &Session::finish);
  connect(redo_, &QAction::triggered, this, [this] {
    discardSearch();
    startSearch();
  });
  connect(discard_, &QAction::triggered, this, &SearchActions::discardSearch);
  connect(undo_, &QAction::triggered, this, &SearchActions::undoDiscard);
  connect(use_mouse_, &QAction::triggered, teleop_, &Teleop::setCaptured);
  connect(teleop_, &Teleop::capturedChanged, use_mouse_, &QAction::setChecked);
  connect(senses_, &Senses::steered, teleop_, &Teleop::steer);
  connect(senses_, &Senses::pressed, this, [this](PadButton button) { actionOf(button)->trigger(); });

  connect(&context.session, &Session::saved, this, &SearchActions::onSaved);
  connect(&context.session, &Session::stateChanged, this, &SearchActions::onStateChanged);
  connect(&context.store, &WorkspaceStore::opened, this, [this] {
    discarded_.clear();
    enableActions();
  });
  enableActions();
}

QAction* SearchActions::actionOf(PadButton button) const {
  switch (button) {
    case PadButton::A:
      return next_;
    case PadButton::B:
      return finish_;
    case PadButton::X:
      return redo_;
    case PadButton::Y:
      break;
  }
  return discard_;
}

void SearchActions::startSearch() {
  const QString title = QString("%1 · %2").arg(toQt(teaching_.teacher), sightText(teaching_.sight));
  context_.session.begin({title, teaching_.scene, Activity::Search, {}, teaching_.sight},
                         [this, teaching = teaching_](LiveEpisode::Viewer viewer) {
                           const auto input = std::make_shared<HandInput>();
                           teleop_->drive(input);
                           return std::make_unique<LiveEpisode>(context_.store.workspace(), teaching, input,
                                                                std::move(viewer));
                         });
}

void SearchActions::discardSearch() {
  if (context_.session.teaching()) {
    discard_when_saved_ = true;
    context_.session.finish();
  } else if (canDiscardShown()) {
    trash(*on_show_);
  }
}

bool SearchActions::canDiscardShown() const {
  return on_show_ && std::ranges::count(discarded_, *on_show_) == 0;
}

void SearchActions::trash(const std::string& id) {
  context_.store.edit([id](const Workspace& workspace) { workspace.discard(id); });
  discarded_.push_back(id);
  enableActions();
  emit reported("Discarded. Undo brings it back.");
}

void SearchActions::undoDiscard() {
  context_.store.edit([id = discarded_.back()](const Workspace& workspace) { workspace.undiscard(id); });
  discarded_.pop_back();
  enableActions();
  emit reported("The discarded search is back in the list.");
}

void SearchActions::onSaved(const std::string& id) {
  if (context_.session.subject()->activity != Activity::Search) return;
  on_show_ = id;
  if (discard_when_saved_) return trash(id);
  context_.store.refresh();
  const auto& reality = context_.session.snapshot()->reality;
  if (!reality) return;
  const Outcome& outcome = reality->outcome;
  emit reported((outcome.decided() ? "Kept. " : "Kept, but excluded: it was stopped early. ") +
                outcomeText(outcome));
}

void SearchActions::onStateChanged() {
  const Session& session = context_.session;
  discard_when_saved_ = false;
  if (session.running() || !session.subject()) on_show_.reset();
  if (!session.teaching()) teleop_->drive(nullptr);
  enableActions();
}

void SearchActions::enableActions() {
  const bool teaching = context_.session.teaching();
  next_->setText(teaching ? "Keep, and start the next" : "Start a search");
  next_->setDisabled(context_.session.recording());
  finish_->setEnabled(teaching);
  use_mouse_->setEnabled(teaching);
  redo_->setEnabled(teaching || canDiscardShown());
  discard_->setEnabled(teaching || canDiscardShown());
  undo_->setEnabled(!discarded_.empty());
}

}  // namespace blindplug
