#pragma once

#include "core/study/study.h"
#include "sim/workflow/compare.h"

namespace blindplug {

/// A demonstration, with what its samples show.
struct Shown {
  Demonstration demonstration;
  Trail trail;
  std::optional<Vec3> first_contact;  ///< in W
  double time_to_find = 0;            ///< or its whole duration, if it never did [s]
};

struct ExperimentResults {
  Experiment experiment;
  ResultRows rows;            ///< a teacher's episode is the demonstration's place in the study's, from 1
  std::vector<Trail> trails;  ///< for each row, or none at all
};

/// All that a report, or the window, shows of a study.
struct StudyResults {
  std::string title;
  std::vector<std::pair<std::string, std::string>> settings;  ///< each with its name, for people
  std::vector<ExperimentResults> experiments;
  std::vector<ClaimResult> claims;
  std::vector<Shown> demonstrations;
  std::map<std::string, Team> teams;  ///< by the policy's name

  /// What plays a policy's row again.
  std::pair<Contender, Trial> rerun(const Experiment& experiment, const ResultRow& row) const;
};

/// One experiment that has these rows, and no trails. It has only those of their scenes that are bundled.
StudyResults studyOfRows(ResultRows rows);

}  // namespace blindplug
