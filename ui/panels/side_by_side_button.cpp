#include "ui/panels/side_by_side_button.h"

#include "ui/style/text.h"

namespace blindplug {
namespace {

constexpr std::size_t kFewestLanes = 2;
constexpr std::size_t kMostLanes = 4;

}  // namespace

SideBySideButton::SideBySideButton(Context& context, const CheckList& policies,
                                   std::function<Choice()> choose)
    : context_(context), policies_(policies), choose_(std::move(choose)), loading_(context.problems) {
  setObjectName("watch side by side");
  setFocusPolicy(Qt::TabFocus);
  setToolTip(
      plainTip("Play this episode for each ticked policy at once, with one camera and one clock. It is "
               "not available while a person is searching."));
  connect(this, &QPushButton::clicked, this, &SideBySideButton::load);
  connect(&policies, &CheckList::ticksChanged, this, &SideBySideButton::showWhetherPossible);
  connect(&context.session, &Session::stateChanged, this, &SideBySideButton::showWhetherPossible);
  connect(&context.store, &WorkspaceStore::opened, &loading_, &Task::cancel);
  showWhetherPossible();
}

bool SideBySideButton::personAtWork() const {
  return context_.session.teaching() || context_.session.recording();
}

void SideBySideButton::showWhetherPossible() {
  const std::size_t count = policies_.ticked().size();
  const bool fits = count >= kFewestLanes && count <= kMostLanes;
  setText(fits ? QString("Watch the %1 ticked side by side").arg(count)
               : QString("Tick %1 to %2 to watch them side by side").arg(kFewestLanes).arg(kMostLanes));
  setEnabled(fits && !personAtWork());
}

void SideBySideButton::load() {
  const Choice choice = choose_();
  loading_.start(
      [workspace = context_.store.workspace(), policies = choice.policies](const Job& /*job*/) {
        std::vector<Contender> contenders;
        contenders.reserve(policies.size());
        for (const PolicyChoice& policy : policies) contenders.push_back(loadContender(workspace, policy));
        return contenders;
      },
      [this, choice](const std::vector<Contender>& contenders) { begin(contenders, choice); });
}

void SideBySideButton::begin(const std::vector<Contender>& contenders, const Choice& choice) {
  if (personAtWork()) return;  // they began while the policies were read
  const Trial trial = choice.series.trial(choice.episode);
  Session::Subject subject;
  subject.title = QString("Side by side · episode %1").arg(choice.episode + 1);
  subject.scene = trial.scene;
  for (const Contender& contender : contenders)
    subject.lanes.push_back({toQt(contender.name), context_.store.styleOf(contender.name)});
  context_.session.begin(std::move(subject), [contenders, trial](LiveEpisode::Viewer viewer) {
    return std::make_unique<LiveEpisode>(contenders, trial, std::move(viewer));
  });
}

}  // namespace blindplug
