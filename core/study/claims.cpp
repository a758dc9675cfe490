#include "core/study/claims.h"

namespace blindplug {
namespace {

std::vector<std::string> readTexts(const JsonReader& json, std::string_view key) {
  std::vector<std::string> texts;
  if (json.has(key)) std::ranges::transform(json[key].items(), std::back_inserter(texts), &JsonReader::text);
  return texts;
}

Contrast readContrast(const JsonReader& json) {
  json.allowOnly({"experiment", "policies", "minus", "scenes", "start"});
  if (json["policies"].items().empty()) json["policies"].fail("must name at least one policy.");
  return {json["experiment"].text(), readTexts(json, "policies"), readTexts(json, "minus"),
          readTexts(json, "scenes"),
          json.has("start") ? std::optional(json["start"].choice<StartKind>()) : std::nullopt};
}

Check readCheck(const JsonReader& json) {
  json.allowOnly({"text", "measure", "subject", "relation", "rival", "least"});
  Check check{json["text"].text(),
              json["measure"].choice<Measure>(),
              json["relation"].choice<Relation>(),
              readContrast(json["subject"]),
              {},
              0};
  if (check.relation != Relation::Succeeds) {
    check.rival = readContrast(json["rival"]);
    return check;
  }
  if (!isRate(check.measure) || check.subject.policies.size() > 1 || !check.subject.minus.empty())
    json.fail("can say that one policy succeeds only by the measure found or connected.");
  check.least = json["least"].number(0, 1);
  return check;
}

struct TrialValue {
  double value = 0;
  std::optional<Seed> training_seed;
  std::size_t terms = 0;
};

using TrialKey = std::pair<Condition, int>;
using TrialValues = std::map<TrialKey, TrialValue>;

bool ofTeachers(const Contrast& contrast) {
  return contrast.policies == std::vector{std::string(Contrast::kTeachers)};
}

std::string_view nameIn(const ResultRow& row) {
  return row.searcher == Searcher::Teachers ? Contrast::kTeachers : row.policy;
}

TrialValues valuesOf(const Contrast& contrast, Measure measure,
                     const std::map<std::string, ResultRows>& experiments) {
  ResultRows rows;
  std::ranges::copy_if(
      experiments.at(contrast.experiment), std::back_inserter(rows), [&](const ResultRow& row) {
        return std::ranges::count(contrast.policies, nameIn(row)) +
                       std::ranges::count(contrast.minus, nameIn(row)) >
                   0 &&
               (contrast.scenes.empty() || std::ranges::count(contrast.scenes, row.condition.scene) > 0) &&
               contrast.start.value_or(row.condition.start) == row.condition.start;
      });
  // A single scene or start may be what is being compared, so it must not keep the trials apart.
  const auto varies = [&](auto Condition::*part) {
    return std::ranges::any_of(
        rows, [&](const ResultRow& row) { return row.condition.*part != rows.front().condition.*part; });
  };
  const bool by_scene = varies(&Condition::scene);
  const bool by_start = varies(&Condition::start);
  TrialValues trials;
  for (const ResultRow& row : rows) {
    const bool added = std::ranges::count(contrast.policies, nameIn(row)) > 0;
    TrialValue& trial =
        trials[{{by_scene ? row.condition.scene : "", by_start ? row.condition.start : StartKind::Random},
                row.episode}];
    trial.value += valueOf(row, measure) /
                   static_cast<double>(added ? std::ssize(contrast.policies) : -std::ssize(contrast.minus));
    if (row.training_seed) trial.training_seed = row.training_seed;
    ++trial.terms;
  }
  std::erase_if(trials, [&](const auto& trial) {
    return trial.second.terms != contrast.policies.size() + contrast.minus.size();
  });
  return trials;
}

std::vector<double> numbersOf(const TrialValues& trials) {
  std::vector<double> numbers;
  for (const auto& [key, trial] : trials) numbers.push_back(trial.value);
  return numbers;
}

/// Teachers had starts of their own, so each trial is set against their mean.
TrialValues differencesOf(const TrialValues& subject, const TrialValues& rival, bool paired) {
  const TrialValue typical{estimateMean(numbersOf(rival)).value, std::nullopt};
  TrialValues differences;
  for (const auto& [key, trial] : subject) {
    if (paired && !rival.contains(key)) continue;
    const TrialValue& other = paired ? rival.at(key) : typical;
    differences[key] = {roundedDifference(trial.value, other.value),
                        trial.training_seed ? trial.training_seed : other.training_seed};
  }
  return differences;
}

CheckResult measureCheck(const Check& check, const std::map<std::string, ResultRows>& experiments) {
  constexpr double kMargin = 0.1;
  CheckResult result{.check = check, .estimate = {}, .test = {}};
  const TrialValues subject = valuesOf(check.subject, check.measure, experiments);
  if (check.relation == Relation::Succeeds) {
    result.trials = static_cast<int>(subject.size());
    if (result.trials > 0) result.estimate = estimateRate(numbersOf(subject));
    return result;
  }
  const TrialValues rival = valuesOf(check.rival, check.measure, experiments);
  if (rival.empty()) return result;
  const bool paired = !ofTeachers(check.subject) && !ofTeachers(check.rival);
  const TrialValues differences = differencesOf(subject, rival, paired);
  if (differences.empty()) return result;

  result.trials = static_cast<int>(differences.size());
  result.estimate = (isRate(check.measure) ? estimateRateDifference : estimateMean)(numbersOf(differences));
  if (!paired) result.estimate.interval.reset();  // it would leave out the teachers' own spread
  result.test =
      paired ? signedRankTest(numbersOf(differences)) : rankSumTest(numbersOf(subject), numbersOf(rival));
  result.margin = kMargin * (isRate(check.measure) ? 1 : std::abs(estimateMean(numbersOf(rival)).value));
  std::map<Seed, double> by_seed;
  for (const auto& [key, trial] : differences) {
    if (trial.training_seed) by_seed[*trial.training_seed] += trial.value;
  }
  result.seeds = static_cast<int>(by_seed.size());
  for (const auto& [seed, sum] : by_seed) result.seeds_agreeing += sum * result.test->sign > 0 ? 1 : 0;
  return result;
}

Verdict verdictOf(const CheckResult& result) {
  const Check& check = result.check;
  const std::optional<Interval>& interval = result.estimate.interval;
  if (result.trials == 0) return Verdict::NotDecided;
  if (check.relation == Relation::Succeeds) {
    if (interval->low >= check.least) return Verdict::Held;
    return interval->high < check.least ? Verdict::DidNotHold : Verdict::NotDecided;
  }
  const int better = isRate(check.measure) ? 1 : -1;
  const bool clear = result.test->p < kSignificance && 5 * result.seeds_agreeing >= 4 * result.seeds;
  const bool beats = clear && result.test->sign == better;
  if (check.relation == Relation::Beats) {
    if (!clear) return Verdict::NotDecided;
    return beats ? Verdict::Held : Verdict::DidNotHold;
  }
  if (beats) return Verdict::DidNotHold;
  const bool bounded = interval && std::max(better * interval->low, better * interval->high) < result.margin;
  return clear || bounded ? Verdict::Held : Verdict::NotDecided;
}

}  // namespace

Claim readClaim(const JsonReader& json) {
  json.allowOnly({"id", "text", "all"});
  Claim claim{json["id"].text(), json["text"].text(), {}};
  for (const JsonReader& part : json["all"].items()) {
    std::vector<Check>& checks = claim.parts.emplace_back();
    if (part.has("any")) {
      std::ranges::transform(part["any"].items(), std::back_inserter(checks), readCheck);
    } else {
      checks.push_back(readCheck(part));
    }
    if (checks.empty()) part.fail("must list at least one check.");
  }
  if (claim.parts.empty()) json["all"].fail("must list at least one check.");
  return claim;
}

std::vector<ClaimResult> judge(std::span<const Claim> claims,
                               const std::map<std::string, ResultRows>& experiments) {
  std::vector<ClaimResult> results;
  for (const Claim& claim : claims) {
    results.push_back({claim.id, claim.text, Verdict::Held, {}});
    for (const std::vector<Check>& part : claim.parts) {
      std::vector<CheckResult>& checks = results.back().parts.emplace_back();
      for (const Check& check : part) checks.push_back(measureCheck(check, experiments));
    }
  }
  std::vector<TestResult*> family;
  for (ClaimResult& claim : results) {
    for (std::vector<CheckResult>& part : claim.parts) {
      for (CheckResult& check : part) {
        if (check.test) family.push_back(&*check.test);
      }
    }
  }
  correctByHolm(family);
  for (ClaimResult& claim : results) {
    for (std::vector<CheckResult>& part : claim.parts) {
      for (CheckResult& check : part) check.verdict = verdictOf(check);
      claim.verdict = std::min(claim.verdict, std::ranges::max(part, {}, &CheckResult::verdict).verdict);
    }
  }
  return results;
}

}  // namespace blindplug
