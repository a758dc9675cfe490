#include "ui/panels/starter_banner.h"

#include <QAction>

#include "sim/workflow/starter.h"
#include "ui/panels/task_bar.h"
#include "ui/style/widgets.h"

namespace blindplug {

StarterBanner::StarterBanner(Context& context, QAction* start_search)
    : context_(context),
      make_(new QAction("Make the &starter policies", this)),
      message_(makeLabel({})),
      try_search_(primary(
          makeButton("try a search", "Try a search", "Look for the socket yourself, from a hidden start."))),
      make_button_(makeButton(
          "make starter", "Make the starter policies",
          "Add synthetic demonstrations on socket A, then train gmm and qem on them. What exists is kept.")),
      dismiss_(makeDismissButton([this] { enter(State::Dismissed); })),
      making_(context.problems) {
  setObjectName("starter");
  auto* progress = new TaskBar(making_);
  progress->setFixedWidth(340);
  setLayout(makeRow({message_, try_search_, make_button_, progress, dismiss_}, 0));
  layout()->setContentsMargins(10, 6, 6, 6);
  layout()->setSpacing(10);

  connect(try_search_, &QPushButton::clicked, start_search, &QAction::trigger);
  connect(make_button_, &QPushButton::clicked, make_, &QAction::trigger);
  connect(make_, &QAction::triggered, this, &StarterBanner::startMaking);
  connect(&context.store, &WorkspaceStore::foundEmpty, this, &StarterBanner::startMaking);
  connect(&context.store, &WorkspaceStore::changed, this, &StarterBanner::refresh);
  connect(&context.session, &Session::stateChanged, this, [this] {
    enter(state_ == State::Ready && context_.session.playing() ? State::Dismissed : state_);
  });
  connect(&context.store, &WorkspaceStore::opened, this, [this] {
    making_.cancel();
    enter(State::Offering);
  });
  connect(&making_, &Task::runningChanged, this, [this](bool running) {
    if (running || state_ != State::Working) return;
    context_.store.refresh();
    enter(State::Interrupted);  // until the task says that it succeeded
  });
  refresh();
}

void StarterBanner::startMaking() {
  WorkspaceStore& store = context_.store;
  making_.start(
      [&store, workspace = store.workspace()](const Job& job) {
        makeStarterWorkspace(workspace, job,
                             [&store] { QMetaObject::invokeMethod(&store, &WorkspaceStore::refresh); });
        return State::Ready;
      },
      [this](State state) { enter(state); });
  enter(State::Working);
}

void StarterBanner::enter(State state) {
  state_ = state;
  refresh();
}

void StarterBanner::refresh() {
  const bool working = state_ == State::Working;
  const bool searching = context_.session.teaching() || context_.session.recording();
  const bool lacks_policies = context_.store.loaded() && context_.store.policies().empty();
  if (working) {
    message_->setText(searching ? "Meanwhile, two policies are being made."
                                : "Could you find the socket by touch?");
  } else if (state_ == State::Ready) {
    message_->setText("The policies gmm and qem are ready. Watch them search under Compare.");
  } else {
    message_->setText(lacks_policies ? "This workspace has no policies yet."
                                     : "The starter policies are not finished.");
  }
  make_->setEnabled(!working);
  try_search_->setVisible(working && !searching);
  make_button_->setVisible(!working && state_ != State::Ready);
  dismiss_->setVisible(!working);
  setHidden(state_ == State::Dismissed || (state_ == State::Offering && !lacks_policies));
}

}  // namespace blindplug
