#include <future>
#include <nlohmann/json.hpp>

#include "core/scene/scene_json.h"
#include "sim/workflow/compare.h"
#include "sim/workflow/failure_tally.h"
#include "sim/workflow/live_episode.h"
#include "sim/workflow/programs/policy_protocol.h"
#include "tests/support/processes.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

static_assert(!std::is_constructible_v<UserProgram, std::string>, "a name must never become a program");

struct Scripts {
  static constexpr double kAmpleTimeout = 100;

  ScratchFolder folder;
  Workspace workspace{folder.path()};
  TrialSeries series{loadScene("socket-a"), StartKind::Beside, Until::Found, 2, 100};

  UserProgram shell(const std::string& script, double timeout = kAmpleTimeout) const {
    return UserProgram::typedByUser(fmt::format("sh \"{}\"", folder.write("policy.sh", script).string()),
                                    timeout);
  }

  Comparison run(const std::vector<PolicyChoice>& policies, const Job& job = {}) const {
    return compare(loadTeams(workspace, policies), series, job);
  }
};

TEST_CASE_METHOD(Scripts, "the example program finds the socket and connects", "[programs]") {
  series = {series.scene, StartKind::Random, Until::Connected, 2, 100};
  const Comparison comparison = run(
      {UserProgram::typedByUser("python3 \"" BLINDPLUG_SOURCE_DIR "/docs/own_policy.py\"", kAmpleTimeout)});
  CHECK(comparison.failures.empty());
  for (const ResultRow& row : comparison.rows) {
    CHECK(row.searcher == Searcher::External);
    CHECK(row.outcome.connected);
  }
}

TEST_CASE_METHOD(Scripts, "a program gets the scene, each step, and the belief when it asks", "[programs]") {
  const std::filesystem::path log = folder.path() / "log";
  series.episodes = 1;
  series.seconds = 0.03;
  // It writes only once its input has ended, as one that saves a log would.
  const UserProgram program = shell(R"(read -r all; wish=true
    while read -r step; do all="$all,$step"; echo "{\"direction\": [0, 0, 7], \"belief\": $wish}"; wish=false; done
    echo "[$all]" > ')" + log.string() +
                                    "'");
  REQUIRE(run({program}).failures.empty());

  const Json lines = Json::parse(readFile(log, kMegabyte));
  REQUIRE(lines.size() == 4);
  CHECK(lines[0]["protocol"] == 1);
  CHECK(lines[0]["scene"] == toJson(series.scene));
  CHECK(lines[0]["seed"] != series.trial(0).seed);
  CHECK(lines[3]["time"] == 0.02);
  CHECK(lines[3]["displacement"][2] > 0);
  CHECK_FALSE(lines[1].contains("belief"));
  CHECK_FALSE(lines[3].contains("belief"));
  const Json& belief = lines[2].at("belief");
  const std::vector<double> mass = belief["mass"];
  const std::vector<std::size_t> size = belief["size"];
  CHECK(mass.size() == size[0] * size[1] * size[2]);
  CHECK_THAT(std::reduce(mass.begin(), mass.end()), WithinAbs(1, 1e-4));  // they are floats
}

TEST_CASE("a step names the blocked sides, and an answer of any length is a direction", "[programs]") {
  Observation observation;
  observation.reading = {true, Sides::kAhead | Sides::kTop};
  CHECK_THAT(stepLine(0, observation, nullptr),
             ContainsSubstring(R"("contact":{"touching":true,"blocked":["ahead","top"]})"));
  const std::string exponent = GENERATE("e0", "e300", "e-300");
  CHECK(parseProgramAnswer(fmt::format("{{\"direction\": [0, 3{0}, -4{0}]}}\r", exponent))
            .direction.isApprox(Vec3(0, 0.6, -0.8)));
}

TEST_CASE_METHOD(Scripts, "a program that goes wrong fails its episodes with one message, and others go on",
                 "[programs]") {
  const auto answering = [](const std::string& line) { return "echo '" + line + "'; cat > /dev/null"; };
  const auto [script, complaint] = GENERATE_REF(table<std::string, std::string>({
      {R"(printf 'Trace\033[2J\377\nKeyError\n' >&2; exit 3)",
       "exited with status 3 before the episode was over. Its standard error ended:\n  Trace [2J\uFFFD\n  "
       "KeyError"},
      {"kill -9 $$", "was killed by signal 9"},
      {R"(exec <&-; echo '{"direction": [1, 0, 0]}')", "exited with status 0"},
      {"cat /dev/zero", "a line of more than 4096 bytes"},
      {R"(yes '{"direction": [1, 0, 0]}')", "more than one line for a step"},
      {answering("hello"), "answered 'hello', which is not JSON"},
      {answering("[1, 0, 0]"), "of three numbers"},
      {answering(R"({"direction": [1, 0]})"), "of three numbers"},
      {answering(R"({"direction": [1, 0, 0], "beleif": true})"), R"(at most "belief")"},
      {answering(R"({"direction": [0, 0, 0]})"), "the direction is zero"},
      {answering(R"({"direction": [NaN, 0, 1]})"), "not finite"},
      {answering(R"({"direction": [1e999, 0, 1]})"), "not finite"},
  }));
  const Comparison comparison = run({shell(script), kGreedy});
  CAPTURE(script);
  REQUIRE(comparison.failures.size() == 1);
  CHECK_THAT(comparison.failures[0], ContainsSubstring("2 of 2 episodes failed. In episode 1, exec:sh ") &&
                                         ContainsSubstring(complaint));
  CHECK(comparison.rows.at(1).outcome.distanceToFind() == Outcome::kSearchLimit);
  CHECK(comparison.rows.at(3).outcome.found);
}

TEST_CASE_METHOD(Scripts, "a command is not given to a shell, and one that cannot start says so",
                 "[programs]") {
  CHECK(UserProgram::typedByUser(R"( run "a b" $HOME;ls )").words() ==
        std::vector<std::string>{"run", "a b", "$HOME;ls"});
  CHECK_THROWS_WITH(UserProgram::typedByUser("  "), ContainsSubstring("needs a command"));
  CHECK_THROWS_WITH(UserProgram::typedByUser("one\ntwo"), ContainsSubstring("one line"));
  CHECK_THAT(run({UserProgram::typedByUser("./absent")}).failures.at(0),
             ContainsSubstring("exec:./absent could not be started: No such file"));
}

TEST_CASE_METHOD(Scripts, "a program that only stalls is given up, and every episode counts", "[programs]") {
  series.episodes = 150;
  const auto [script, complaint] = GENERATE(
      table<std::string, std::string>({{"exec sleep 100", "gave no answer within 0.5 s"},
                                       {R"(exec <&-; echo '{"direction": [1, 0, 0]}'; exec sleep 100)",
                                        "did not read its input for 0.5 s"}}));
  const Comparison comparison = run({shell(script, 0.5)});
  CHECK(comparison.rows.size() == 150);
  REQUIRE(comparison.failures.size() == 2);
  CHECK_THAT(comparison.failures[0], ContainsSubstring(complaint));
  CHECK_THAT(comparison.failures[1], ContainsSubstring("were not run. They count as failed."));
}

TEST_CASE("a program that has seen one episode out is never given up", "[programs]") {
  FailureTally tally;
  tally.add(1, std::nullopt);
  for (const int episode : {5, 2, 4, 3})
    tally.add(episode, AgentFailure(AgentFailure::Cause::Stalled, std::to_string(episode) + " stalled."));
  CHECK(tally.admitsAnother());
  CHECK(tally.messages("it") == std::vector<std::string>{"4 of 5 episodes failed. In episode 2, 2 stalled."});
}

TEST_CASE_METHOD(Scripts, "cancelling does not wait for a program, and ends all that it started",
                 "[programs]") {
  using namespace std::chrono_literals;
  const std::filesystem::path helper = folder.path() / "helper";
  const UserProgram program = shell(stallingScript(helper));
  const auto helper_runs = [&] { return namesLiveProcess(helper); };
  series.episodes = 1;

  SECTION("a comparison") {
    std::stop_source source;
    auto running = std::async(std::launch::async, [&] {
      return run({program}, {source.get_token(), {}, {}});
    });
    CHECK(comesTrue(helper_runs));
    source.request_stop();
    CHECK(running.wait_for(20s) == std::future_status::ready);
    CHECK_THROWS_AS(running.get(), Cancelled);
  }
  SECTION("a live episode") {
    std::promise<std::shared_ptr<const Snapshot>> last;
    LiveEpisode live(contenderOf(program), series.trial(0),
                     [&](const std::shared_ptr<const Snapshot>& snapshot) {
                       if (snapshot->finished) last.set_value(snapshot);
                     });
    CHECK(comesTrue(helper_runs));
    live.finish();
    const std::shared_ptr<const Snapshot> snapshot = last.get_future().get();
    CHECK(snapshot->reality.has_value());
    CHECK_FALSE(snapshot->error.has_value());
  }
  CHECK(comesTrue([&] { return !helper_runs(); }));
}

}  // namespace
}  // namespace blindplug
