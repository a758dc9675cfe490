#include <Eigen/LU>
#include <future>

#include "core/scene/scene_json.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/extremes.h"
#include "sim/workflow/live_episode.h"
#include "sim/workflow/teach.h"
#include "sim/workflow/train.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

LearnedPolicy trainSmallPolicy(const Workspace& workspace) {
  teach(workspace, {loadScene(kDefaultScene), 2, 1}, {});
  TrainRequest request;
  request.name = "small";
  request.settings.components = 4;
  request.settings.fits = 1;
  return train(workspace, request, {}).policy;
}

TEST_CASE("policies side by side keep one clock, and each does what it does in a comparison", "[pictures]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  trainSmallPolicy(workspace);
  const TrialSeries series{loadScene(kDefaultScene), StartKind::Beside, Until::Connected, 2};
  const Comparison alone = compare(loadTeams(workspace, {"small", kGreedy}), series, {});

  std::promise<Snapshot> ending;
  bool one_clock = true;
  LiveEpisode live({loadContender(workspace, "small"), loadContender(workspace, kGreedy)}, series.trial(1),
                   [&](const std::shared_ptr<const Snapshot>& snapshot) {
                     for (const auto& lane : snapshot->lanes)
                       one_clock = one_clock && (lane->finished || lane->time == snapshot->time);
                     if (snapshot->finished) ending.set_value(*snapshot);
                   });
  live.player()->setPace(1000);
  const Snapshot last = ending.get_future().get();

  CHECK(one_clock);
  REQUIRE(last.lanes.size() == 2);
  CHECK(last.lanes[0]->time != last.lanes[1]->time);
  for (std::size_t lane = 0; lane < 2; ++lane) {
    const auto facts = [](const Outcome& o) {
      return std::tuple(o.connected, o.search_path, o.connection_path, o.duration, o.peak_force);
    };
    CHECK(facts(last.lanes[lane]->reality.value().outcome) ==
          facts(alone.rows[lane * series.episodes + 1].outcome));
  }
}

TEST_CASE("a trained policy's last component is the broad one, as its portrait assumes", "[pictures]") {
  const ScratchFolder folder;
  const Gmm model = trainSmallPolicy(Workspace(folder.path())).model;
  const auto volume = [](const Gaussian& gaussian) { return gaussian.covariance.determinant(); };
  CHECK(std::ranges::max_element(model.components, {}, volume) == model.components.end() - 1);
}

TEST_CASE("where only the right is of value, the best demonstrations are those that stay there",
          "[pictures]") {
  const ScratchFolder folder;
  const Workspace workspace(folder.path());
  const std::vector<Demonstration> all = teach(workspace, {loadScene(kDefaultScene), 7, 1}, {});
  replaceFile(workspace.samplesFile(all[0].id), "not,a,recording\n");
  Eigen::MatrixXd sides(4, 2);
  sides << Eigen::Vector4d(0, -1, 0, 0), Eigen::Vector4d(0, 1, 0, 0);
  const ValueFunction value(sides, Eigen::Vector2d(0, 100), {Eigen::Vector4d(1, 1, 1, 10), 2});
  std::vector<std::string> problems;
  const Extremes extremes = findExtremes(
      workspace, all, value, {{}, {}, [&](const std::string& problem) { problems.push_back(problem); }});

  REQUIRE(problems.size() == 1);
  CHECK_THAT(problems[0], ContainsSubstring(all[0].id));
  REQUIRE(extremes.best.size() == 3);
  REQUIRE(extremes.worst.size() == 3);
  CHECK(std::ranges::is_sorted(extremes.best, std::greater(), &Extremes::Entry::mean_value));
  CHECK(std::ranges::is_sorted(extremes.worst, {}, &Extremes::Entry::mean_value));
  CHECK(extremes.best.back().mean_value > extremes.worst.back().mean_value);
  // The value is that of the belief; the true path, which it roughly follows, is independent evidence.
  const auto trueSide = [](const Extremes::Entry& entry) {
    double sum = 0;
    for (const Eigen::Vector3f& point : entry.trail.points()) sum += point.y();
    return sum;
  };
  CHECK(trueSide(extremes.best.front()) > 0);
  CHECK(trueSide(extremes.worst.front()) < 0);
}

}  // namespace
}  // namespace blindplug
