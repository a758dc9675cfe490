#include "sim/workflow/policy_iteration.h"

#include <tbb/global_control.h>

#include <nlohmann/json.hpp>

#include "core/learning/model_json.h"
#include "core/scene/scene_json.h"
#include "sim/workflow/teach.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

struct PracticeRoom {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  TrainRequest request{"qem", {}, {.components = 8, .fits = 1, .rounds = 3, .rollouts = 10}};

  PracticeRoom() { teach(workspace, {.scene = loadScene("socket-a"), .teachers = 4, .episodes = 2}, {}); }
};

TEST_CASE_METHOD(PracticeRoom, "rounds keep the best policy, the same on one thread and on two", "[rounds]") {
  std::vector<double> fractions;
  std::vector<std::size_t> rounds_shown;
  const auto trained_on = [&](int threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    fractions.clear();
    rounds_shown.clear();
    train(workspace, request,
          {{}, [&](const Progress& progress) { fractions.push_back(progress.fraction); }, {}},
          [&](const TrainingCurves& curves) {
            if (curves.learning_curve) rounds_shown.push_back(curves.learning_curve->rounds.size());
          });
    return workspace.loadPolicy("qem");
  };
  const LearnedPolicy policy = trained_on(1);
  CHECK(toJson(trained_on(2)) == toJson(policy));
  CHECK(rounds_shown == std::vector<std::size_t>{1, 2, 3});
  CHECK(std::ranges::adjacent_find(fractions, [](double a, double b) { return b < a - 1e-9; }) ==
        fractions.end());

  const LearningCurve& curve = policy.learning_curve.value();
  CHECK(curve.rounds[0].mean_to_find != curve.rounds[1].mean_to_find);
  // Training that stops at the best round ends with the same model.
  request.settings.rounds = curve.best();
  CHECK(toJson(train(workspace, request, {}).policy.model) == toJson(policy.model));
  request.settings.rounds = 1;
  const LearnedPolicy single = train(workspace, request, {}).policy;
  CHECK((toJson(single.model) == toJson(policy.model)) == (curve.best() == 1));
  CHECK(toJson(single.insertion.value()) == toJson(policy.insertion.value()));
  CHECK_FALSE(single.learning_curve);
}

TEST_CASE_METHOD(PracticeRoom, "cancelling a later round saves nothing", "[rounds]") {
  std::stop_source cancel;
  const auto on_progress = [&](const Progress& progress) {
    if (progress.stage == "Round 2 of 3: practising") cancel.request_stop();
  };
  CHECK_THROWS_AS(train(workspace, request, {cancel.get_token(), on_progress, {}}), Cancelled);
  CHECK_FALSE(workspace.hasPolicy("qem"));
}

TEST_CASE_METHOD(PracticeRoom, "rounds practise in the one scene of the chosen demonstrations", "[rounds]") {
  Scene other = loadScene("socket-b");
  teach(workspace, {.scene = other, .teachers = 1, .episodes = 1}, {});
  CHECK_THROWS_WITH(train(workspace, request, {}),
                    ContainsSubstring("socket-b") && ContainsSubstring("Choose one scene"));
  request.selection.scene = "socket-b";
  CHECK(gatherExperience(workspace, request, {}).scene.value().socket.recess);

  other.wall.width = 0.7;
  teach(workspace, {.scene = other, .teachers = 1, .episodes = 1}, {});
  CHECK_THROWS_WITH(train(workspace, request, {}), ContainsSubstring("both named socket-b"));
}

}  // namespace
}  // namespace blindplug
