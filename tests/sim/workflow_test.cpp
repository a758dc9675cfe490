#include <tbb/global_control.h>

#include <future>
#include <nlohmann/json.hpp>
#include <set>

#include "core/scene/clearance.h"
#include "core/scene/scene_json.h"
#include "core/workspace/recording.h"
#include "sim/bullet_holder.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/live_episode.h"
#include "sim/workflow/study/study_teachers.h"
#include "sim/workflow/teach.h"
#include "sim/workflow/train.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

struct Classroom {
  ScratchFolder folder;
  Workspace workspace{folder.path()};
  TeachRequest lessons{.scene = loadScene("socket-a"), .teachers = 3, .episodes = 2};
  std::vector<Demonstration> demonstrations = teach(workspace, lessons, {});
  TrainRequest request{"qem", {}, {.components = 8}};

  Json trainedModel() const { return toJson(train(workspace, request, {}).policy)["model"]; }
};

TEST_CASE("a seed gives the same rows on one thread and on two", "[workflow]") {
  const auto rows_on = [](int threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const Classroom room;
    train(room.workspace, room.request, {});
    return toCsv(compare(loadTeams(room.workspace, {"qem", "greedy"}),
                         {.scene = room.lessons.scene, .until = Until::Found, .episodes = 6}, {})
                     .rows);
  };
  const std::string rows = rows_on(1);
  CHECK(std::ranges::count(rows, '\n') == 13);
  CHECK(rows == rows_on(2));
}

TEST_CASE_METHOD(Classroom,
                 "teaching again adds new demonstrations, and topping up adds only what is missing",
                 "[workflow]") {
  workspace.discard(demonstrations[0].id);
  lessons.top_up = true;
  CHECK(teach(workspace, lessons, {}).size() == 1);
  lessons.top_up = false;
  teach(workspace, lessons, {});
  std::set<Seed> seeds;
  for (const Demonstration& demonstration : workspace.demonstrations().items)
    seeds.insert(demonstration.trial.seed);
  CHECK(seeds.size() == 12);
}

TEST_CASE_METHOD(Classroom, "the cache changes nothing, whether it is whole, damaged or gone", "[workflow]") {
  const Json fresh = trainedModel();
  CHECK(trainedModel() == fresh);
  const std::filesystem::path cached = std::filesystem::directory_iterator(workspace.cacheFolder())->path();
  std::string bytes = readFile(cached, kMegabyte);
  bytes[bytes.size() / 2] ^= 1;
  replaceFile(cached, bytes);
  CHECK(trainedModel() == fresh);
  remove_all(workspace.cacheFolder());
  CHECK(trainedModel() == fresh);
}

TEST_CASE_METHOD(Classroom, "a recording that breaks after it was cached is named and left out",
                 "[workflow]") {
  train(workspace, request, {});
  replaceFile(workspace.samplesFile(demonstrations[2].id), "t,dx\n1,2\n");
  std::vector<std::string> problems;
  const Trained trained =
      train(workspace, request, {{}, {}, [&](const std::string& problem) { problems.push_back(problem); }});
  CHECK(trained.policy.demonstrations.size() == 5);
  REQUIRE(problems.size() == 1);
  CHECK_THAT(problems[0], ContainsSubstring(demonstrations[2].id + ".csv"));
}

TEST_CASE_METHOD(Classroom, "a description that its samples contradict is named and left out", "[workflow]") {
  demonstrations[1].trial.start.position.x() = 10;
  workspace.save(demonstrations[1]);
  std::string problem;
  const Job job{{}, {}, [&](const std::string& text) { problem = text; }};
  CHECK(train(workspace, request, job).policy.demonstrations.size() == 5);
  CHECK_THAT(problem, ContainsSubstring(demonstrations[1].id) && ContainsSubstring("does not end as"));
}

TEST_CASE_METHOD(Classroom, "excluded and open-eyed demonstrations are left out unless chosen",
                 "[workflow]") {
  workspace.setExcluded(demonstrations[0].id, true);
  demonstrations[1].sight = Sight::OpenEyes;
  workspace.save(demonstrations[1]);
  const auto used = [&] { return train(workspace, request, {}).policy.demonstrations.size(); };
  CHECK(used() == 4);
  request.selection.open_eyes = true;
  CHECK(used() == 5);
  request.selection.teachers = {"synthetic-01"};
  CHECK(used() == 1);
  request.selection.scene = "socket-b";
  CHECK_THROWS_WITH(used(), ContainsSubstring("none of its 6 demonstrations is chosen"));
}

TEST_CASE_METHOD(Classroom, "without a connection Q-EM refuses, and a GMM is still learned", "[workflow]") {
  Demonstration brief = demonstrations[0];
  brief.teacher = "gave up";
  brief.outcome.reset();
  const std::vector<Frame> frames = readFrames(workspace, demonstrations[0]);
  Recorder recorder(workspace, brief);
  for (int i = 0; i < 50; ++i) recorder.append(frames[i]);
  workspace.setExcluded(recorder.finish({.duration = 0.5}).id, false);
  request.selection.teachers = {brief.teacher};
  request.settings.components.reset();
  CHECK_THROWS_WITH(train(workspace, request, {}), ContainsSubstring("every reward is zero"));
  request.settings.method = Method::Gmm;
  train(workspace, request, {});
  CHECK(workspace.loadPolicy("qem").model.size() > 0);
}

TEST_CASE_METHOD(Classroom, "cancelled work leaves only whole demonstrations, and no policy", "[workflow]") {
  std::stop_source source;
  const Job job{source.get_token(),
                [&](const Progress& progress) {
                  if (progress.fraction > 0.1) source.request_stop();
                },
                {}};
  lessons.episodes = 10;
  CHECK_THROWS_AS(teach(workspace, lessons, job), Cancelled);
  const auto listing = workspace.demonstrations();
  CHECK((listing.items.size() > 6 && listing.items.size() < 36));
  CHECK(std::ranges::all_of(listing.items, [](const Demonstration& d) { return Selection().takes(d); }));
  source = {};
  CHECK_THROWS_AS(train(workspace, request, {source.get_token(), job.on_progress, {}}), Cancelled);
  CHECK(workspace.policyNames().empty());
}

TEST_CASE_METHOD(Classroom, "names stay text in the results", "[workflow]") {
  request.name = "=1+1, or so";
  train(workspace, request, {});
  const std::string csv = toCsv(
      compare(loadTeams(workspace, {request.name}), {lessons.scene, StartKind::Beside, Until::Found, 1}, {})
          .rows);
  CHECK_THAT(csv, ContainsSubstring("\n\"'=1+1, or so\",socket-a,beside,1,1,0.0000,0.0700,-0.0150,"));
  CHECK(parseResults(csv, "rows").at(0).policy == request.name);
}

TEST_CASE_METHOD(Classroom, "a stored policy keeps a name that has become built in", "[workflow]") {
  train(workspace, request, {});
  const std::filesystem::path stored = workspace.folder() / "policies";
  for (const BuiltInPolicy& built_in : builtInPolicies()) {
    const std::string name = request.name = built_in.name();
    CAPTURE(name);
    CHECK(loadContender(workspace, name).searcher == built_in.searcher);
    CHECK_THROWS_WITH(train(workspace, request, {}), ContainsSubstring("is a built-in policy"));
    if (name == kGreedy) continue;  // no release could store one of that name
    copy_file(stored / "qem.json", stored / (name + ".json"));
    CHECK(loadContender(workspace, name).searcher == Searcher::Qem);
  }
  CHECK(workspace.policies().items.size() == builtInPolicies().size());
}

TEST_CASE_METHOD(Classroom, "a policy teaches under its own name, and can be learned from alone",
                 "[workflow]") {
  lessons.policy = loadContender(workspace, kGreedy);
  const std::vector<Demonstration> taught = teach(workspace, lessons, {});
  REQUIRE(taught.size() == 2);
  CHECK(taught[0].source == Source::Synthetic);
  Episode again =
      simulate(taught[0].trial, lessons.policy->make_agent(lessons.scene, taught[0].trial.seed, {}));
  while (again.step()) {
  }
  CHECK(again.outcome().search_path == taught[0].outcome->search_path);
  request.selection.teachers = {kGreedy};
  CHECK(train(workspace, request, {}).policy.demonstrations.size() == 2);
}

TEST_CASE_METHOD(Classroom, "a larger draw of demonstrations holds the smaller, and seeds draw apart",
                 "[workflow]") {
  const std::vector<Shown> shown = readDemonstrations(workspace, {}, {});
  const std::vector<std::string> all = drawDemonstrations(shown, {}, 6, 1);
  CHECK(std::set(all.begin(), all.end()).size() == 6);
  CHECK(all != drawDemonstrations(shown, {}, 6, 2));
  request.selection.ids = drawDemonstrations(shown, {}, 2, 1);
  CHECK(request.selection.ids == std::vector(all.begin(), all.begin() + 2));
  CHECK(std::ranges::is_permutation(gatherExperience(workspace, request, {}).demonstrations,
                                    request.selection.ids));
  CHECK_THROWS_WITH(drawDemonstrations(shown, {}, 7, 1), ContainsSubstring("there are 6"));
}

/// Knows where the socket is, as no real policy may.
class OpenEyed : public Agent {
 public:
  explicit OpenEyed(const Vec3& start) : way_(-start) {}

  Twist act(const Observation& /*observation*/, const MassGrid& /*belief*/) override {
    return {0.1 * way_.normalized()};
  }
  Plan plan() const override { return {way_}; }

 private:
  Vec3 way_;
};

TEST_CASE("heading straight for the socket comes near the open-eyed limit, and never beats it",
          "[workflow]") {
  const TrialSeries series{loadScene(GENERATE("socket-a", "socket-b")), StartKind::Random, Until::Found};
  for (int number = 0; number < 4; ++number) {
    const Trial trial = series.trial(number);
    Episode episode = simulate(trial, std::make_unique<OpenEyed>(trial.start.position));
    while (episode.step()) {
    }
    // It aims at the centre, where a corner, 5 cm from it, and the plug's side may meet sooner.
    const double spare =
        episode.outcome().distanceToFind() - straightLineToSocket(trial.scene, trial.start.position);
    CHECK((spare >= 0 && spare < 0.1));
  }
  // Straight ahead, the pins meet the ring's level or the face.
  const Socket& socket = series.scene.socket;
  CHECK_THAT(straightLineToSocket(series.scene, {0.3, 0, 0}),
             WithinAbs(0.3 - (socket.ring ? socket.ring->height : 0), 1e-9));
}

TEST_CASE("each lane's snapshot has its own policy's plan", "[workflow]") {
  const Trial trial = TrialSeries{loadScene(kDefaultScene)}.trial(0);
  const Contender planning{"planning", Searcher::Unknown,
                           [&](const Scene& /*scene*/, Seed /*seed*/, const std::stop_token& /*stop*/) {
                             return std::make_unique<OpenEyed>(trial.start.position);
                           }};
  std::promise<Snapshot> shown;
  std::once_flag once;
  const LiveEpisode live({contenderOf(*findBuiltInPolicy(kGreedy)), planning}, trial,
                         [&](const std::shared_ptr<const Snapshot>& snapshot) {
                           if (const auto& head = *snapshot->playhead; !head.playing && head.samples > 0)
                             std::call_once(once, [&] { shown.set_value(*snapshot); });
                         });
  live.player()->seek(0);
  const Snapshot start = shown.get_future().get();
  CHECK(start.lanes.at(0)->reality->plan.empty());
  CHECK(start.lanes.at(1)->reality->plan == Plan{-trial.start.position});
}

}  // namespace
}  // namespace blindplug
