#include <nlohmann/json.hpp>

#include "core/policies/built_in.h"
#include "core/study/study.h"
#include "tests/support/test.h"

namespace blindplug {
namespace {

/// Made-up results of one experiment, "e".
struct MadeUp {
  /// `distance` is given the episode; 6 m is a failure.
  void add(const std::string& policy, int episodes, const std::function<double(int)>& distance) {
    for (int i = 0; i < episodes; ++i) {
      const Outcome outcome{.found = distance(i) < 6, .search_path = distance(i)};
      const bool teachers = policy.starts_with("teachers");
      rows.push_back({policy,
                      teachers ? Searcher::Teachers : Searcher::Qem,
                      {"s", StartKind::Random},
                      teachers ? 0U : 1U,
                      i + 1,
                      Until::Found,
                      Vec3::Zero(),
                      outcome,
                      std::nullopt,
                      teachers ? std::nullopt : std::optional<Seed>(i % 5)});
    }
  }

  static Check check(const std::string& subject, Relation relation, const std::string& rival) {
    return {"",
            relation == Relation::Succeeds ? Measure::Found : Measure::DistanceToFind,
            relation,
            {"e", {subject}, {}, {}, {}},
            {"e", {rival}, {}, {}, {}},
            0.8};
  }

  Verdict verdict(const std::vector<std::vector<Check>>& parts) const {
    return judge(std::array{Claim{"a", "", parts}}, {{"e", rows}}).front().verdict;
  }
  Verdict verdict(const std::string& subject, Relation relation, const std::string& rival = "") const {
    return verdict({{check(subject, relation, rival)}});
  }

  ResultRows rows;
};

double usualDistance(int episode) {
  return 1.5 + std::sin(episode);
}

}  // namespace

TEST_CASE_METHOD(MadeUp, "a claim's verdict follows the data", "[study]") {
  add("usual", 100, usualDistance);
  add("short", 100, [](int i) { return usualDistance(i) - 0.3 + 0.2 * std::cos(3 * i); });
  add("alike", 100, [](int i) { return usualDistance(i) + 0.1 * std::cos(3 * i); });
  add("few", 4, [](int i) { return usualDistance(i) - 0.4; });
  add("failing", 100, [](int i) { return i % 2 == 0 ? 6 : 1; });
  add("teachers A", 60, [](int i) { return 1 + usualDistance(7 * i); });

  CHECK(verdict("short", Relation::Beats, "usual") == Verdict::Held);
  CHECK(verdict("usual", Relation::Beats, "short") == Verdict::DidNotHold);
  CHECK(verdict("alike", Relation::Beats, "usual") == Verdict::NotDecided);
  CHECK(verdict("few", Relation::Beats, "usual") == Verdict::NotDecided);
  CHECK(verdict("usual", Relation::Beats, "teachers") == Verdict::Held);
  CHECK(verdict("usual", Relation::Beats, "absent") == Verdict::NotDecided);

  CHECK(verdict("alike", Relation::IsNoBetter, "usual") == Verdict::Held);
  CHECK(verdict("short", Relation::IsNoBetter, "usual") == Verdict::DidNotHold);
  CHECK(verdict("few", Relation::IsNoBetter, "usual") == Verdict::NotDecided);

  CHECK(verdict("usual", Relation::Succeeds) == Verdict::Held);
  CHECK(verdict("failing", Relation::Succeeds) == Verdict::DidNotHold);
  CHECK(verdict("few", Relation::Succeeds) == Verdict::NotDecided);

  Check as_often = check("few", Relation::IsNoBetter, "usual");
  as_often.measure = Measure::Found;
  CHECK(verdict({{as_often}}) == Verdict::NotDecided);  // four pairs that agree show little
  as_often.subject = {"e", {"alike"}, {}, {"s"}, StartKind::Random};
  CHECK(verdict({{as_often}}) == Verdict::Held);

  const Check holds = check("short", Relation::Beats, "usual");
  const Check fails = check("usual", Relation::Beats, "short");
  CHECK(verdict({{holds}, {fails}}) == Verdict::DidNotHold);
  CHECK(verdict({{holds}, {fails, holds}}) == Verdict::Held);

  Check lead = check("short", Relation::Beats, "alike");
  lead.subject.minus = lead.rival.minus = {"usual"};
  CHECK(verdict({{lead}}) == Verdict::Held);
}

TEST_CASE_METHOD(MadeUp, "a lead that rests on some of the training seeds decides nothing", "[study]") {
  add("usual", 100, usualDistance);
  add("lucky", 100, [](int i) { return usualDistance(i) + (i % 5 < 3 ? -0.4 : 0.01); });
  const CheckResult result =
      judge(std::array{Claim{"a", "", {{check("lucky", Relation::Beats, "usual")}}}}, {{"e", rows}})
          .front()
          .parts[0][0];
  CHECK(result.test->p < 0.001);
  CHECK(result.seeds_agreeing == 3);
  CHECK(result.verdict == Verdict::NotDecided);
}

TEST_CASE("the paper's study has its five experiments at its trial counts, and its eight claims", "[study]") {
  const Study study = loadStudy(kPaperStudy);
  std::vector<int> trials;
  trials.reserve(study.experiments.size());
  for (const Experiment& experiment : study.experiments) trials.push_back(experiment.episodes);
  CHECK(trials == std::vector{25, 150, 25, 25, 25, 100});
  CHECK(study.claims.size() == 8);
}

TEST_CASE("a mistake in a study file is named", "[study]") {
  const auto [pointer, value, message] = GENERATE(table<const char*, const char*, const char*>({
      {"/experiments/0/name", R"("../up")", "names files"},
      {"/experiments/1/name", R"("1-fixed-starts")", "repeats"},
      {"/experiments/0/starts", "[]", "1 to 100"},
      {"/experiments/0/scenes/0", R"("sockit")", "no such scene"},
      {"/experiments/0/episode", "3", "not a known setting"},
      {"/experiments", "7", "a list"},
      {"/policies/0/method", R"("magic")", "gmm, qem, qgreedy"},
      {"/claims/0/all/0/rival/policies/0", R"("gnn")", "gnn"},
      {"/claims/0/all/0/measure", R"("connected")", "does not have"},
      {"/experiments/0/published/lefft", "{}", "lefft"},
      {"/version", "2", "version 2"},
  }));
  Json json = Json::parse(loadStudy(kPaperStudy).definition);
  json[Json::json_pointer(pointer)] = Json::parse(value);
  CHECK_THROWS_WITH(readStudy(json, "mine.json", "."), ContainsSubstring(message));
}

TEST_CASE("the study of all policies leaves no built-in one out", "[claims]") {
  const Study study = loadStudy(kAllPoliciesStudy);
  for (const BuiltInPolicy& policy : builtInPolicies())
    CHECK(std::ranges::count(study.experiments.front().policies, policy.name()) == 1);
  CHECK(study.experiments.back().curves.size() == 2);
}

}  // namespace blindplug
