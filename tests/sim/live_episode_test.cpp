#include "sim/workflow/live_episode.h"

#include <future>

#include "core/scene/scene_json.h"
#include "sim/workflow/compare.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// Keeps every snapshot. They may be read once `last` is ready.
struct Audience {
  std::vector<std::shared_ptr<const Snapshot>> seen;
  std::promise<void> half_a_second;
  std::promise<Snapshot> last;
  bool waiting = true;

  LiveEpisode::Viewer viewer() {
    return [this](const std::shared_ptr<const Snapshot>& snapshot) {
      seen.push_back(snapshot);
      if (snapshot->time >= 0.5 && std::exchange(waiting, false)) half_a_second.set_value();
      if (snapshot->finished) last.set_value(*snapshot);
    };
  }
};

TEST_CASE("a person's snapshots hold only what their sight allows", "[live]") {
  const Sight sight = GENERATE(Sight::Blindfold, Sight::Belief, Sight::OpenEyes);
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  const auto input = std::make_shared<HandInput>();
  Audience audience;
  LiveEpisode live(workspace, {loadScene("socket-a"), "Ada", sight}, input, audience.viewer());
  input->setVelocity({{-0.1, 0, 0}, Vec3::Zero()});
  audience.half_a_second.get_future().wait();
  live.finish();
  const Snapshot last = audience.last.get_future().get();

  for (const auto& snapshot : std::span(audience.seen).first(audience.seen.size() - 1)) {
    REQUIRE(snapshot->reality.has_value() == (sight == Sight::OpenEyes));
    REQUIRE(snapshot->belief.has_value() == (sight != Sight::Blindfold));
    for (const auto& moment : snapshot->history)
      REQUIRE(moment.entropy.has_value() == (sight != Sight::Blindfold));
  }
  const Demonstration saved = workspace.demonstrations().items.at(0);
  CHECK(last.saved_as == saved.id);
  CHECK(saved.sight == sight);
  CHECK(saved.excluded);  // it was stopped early
  CHECK(saved.outcome.value().duration == last.time);
}

TEST_CASE("a search in which the plug never moves is not saved", "[live]") {
  const ScratchFolder folder;
  Audience audience;
  {
    const LiveEpisode live(Workspace(folder.path()), {loadScene("socket-a"), "Ada"},
                           std::make_shared<HandInput>(), audience.viewer());
  }
  CHECK_FALSE(audience.last.get_future().get().saved_as);
  CHECK(is_empty(folder.path()));
}

TEST_CASE("a policy watched live does just what it does in a comparison", "[live]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  const TrialSeries series{loadScene("socket-a"), StartKind::Beside, Until::Connected, 1};
  Audience audience;
  LiveEpisode live(loadContender(workspace, kGreedy), series.trial(0), audience.viewer());
  live.player()->setPace(100);
  const Outcome watched = audience.last.get_future().get().reality.value().outcome;
  CHECK(watched.connection_path ==
        compare(loadTeams(workspace, {kGreedy}), series, {}).rows[0].outcome.connection_path);
}

TEST_CASE("a policy that fails ends its episode with the reason", "[live]") {
  const Contender broken{
      "broken",
      {},
      [](const Scene& /*scene*/, Seed /*seed*/, const std::stop_token& /*stop*/) -> std::unique_ptr<Agent> {
        throw Error("no model");
      }};
  Audience audience;
  const LiveEpisode live(broken, TrialSeries{loadScene("socket-a")}.trial(0), audience.viewer());
  CHECK(audience.last.get_future().get().error == "no model");
}

}  // namespace
}  // namespace blindplug
