#pragma once

#include <map>

#include "core/base/json_reader.h"
#include "core/study/analysis.h"

namespace blindplug {

/// One number for each trial of an experiment: the mean over `policies`, less the mean over `minus`.
struct Contrast {
  /// In `policies`, it stands for the rows of all the experiment's teachers.
  static constexpr std::string_view kTeachers = "teachers";

  std::string experiment;
  std::vector<std::string> policies;
  std::vector<std::string> minus;
  std::vector<std::string> scenes;  ///< none: all
  std::optional<StartKind> start;
};

enum class Relation {
  Beats,       ///< shorter, or more often successful
  IsNoBetter,  ///< by more than a tenth
  Succeeds,    ///< in at least `least` of the trials
};

template <>
inline constexpr auto kNames<Relation> = std::to_array<Named<Relation>>(
    {{Relation::Beats, "beats"}, {Relation::IsNoBetter, "is-no-better"}, {Relation::Succeeds, "succeeds"}});

struct Check {
  std::string text;
  Measure measure{};
  Relation relation{};
  Contrast subject;
  Contrast rival;    ///< not for Relation::Succeeds
  double least = 0;  ///< only for it
};

/// It holds if each of its parts does, and a part if any of its checks does.
struct Claim {
  std::string id;
  std::string text;
  std::vector<std::vector<Check>> parts;
};

Claim readClaim(const JsonReader& json);

/// In rising order of support.
enum class Verdict { DidNotHold, NotDecided, Held };

template <>
inline constexpr auto kNames<Verdict> = std::to_array<Named<Verdict>>({{Verdict::DidNotHold, "did not hold"},
                                                                       {Verdict::NotDecided, "not decided"},
                                                                       {Verdict::Held, "held"}});

struct CheckResult {
  Check check;
  int trials = 0;                  ///< of the subject; with none, nothing is decided
  Estimate estimate;               ///< the rate, or the mean of subject less rival
  std::optional<TestResult> test;  ///< corrected for all the tests of all the claims
  int seeds = 0;                   ///< of training
  int seeds_agreeing = 0;          ///< whose mean difference has the test's sign
  Verdict verdict = Verdict::NotDecided;
  double margin = 0;  ///< for Relation::IsNoBetter
};

struct ClaimResult {
  std::string id;
  std::string text;
  Verdict verdict = Verdict::NotDecided;
  std::vector<std::vector<CheckResult>> parts;
};

/// A difference counts only if it is significant, and four in five of the training seeds show it.
std::vector<ClaimResult> judge(std::span<const Claim> claims,
                               const std::map<std::string, ResultRows>& experiments);

}  // namespace blindplug
