#include "sim/workflow/study/comparison_study.h"

#include "sim/workflow/study/study_teachers.h"

namespace blindplug {

Experiment experimentOf(const std::vector<std::string>& policies, const TrialSeries& series) {
  Experiment experiment;
  experiment.name = "comparison";
  experiment.title = "A comparison on " + series.scene.name;
  experiment.scenes = {series.scene};
  experiment.starts = {series.start};
  experiment.until = series.until;
  experiment.episodes = series.episodes;
  experiment.seed = series.seed;
  experiment.policies = policies;
  if (series.start == StartKind::Random) experiment.teachers = {{"", series.scene.name}};
  if (series.start != StartKind::Beside) experiment.maps = {MapKind::FirstContact, MapKind::Visits};
  if (series.until == Until::Connected) experiment.maps.push_back(MapKind::SocketFace);
  return experiment;
}

StudyResults compareAsStudy(const Workspace& workspace, const std::vector<PolicyChoice>& policies,
                            const TrialSeries& series, const Job& job) {
  constexpr double kCompared = 0.95;
  const std::vector<Team> teams = loadTeams(workspace, policies);
  auto [rows, trails, failures] = compare(teams, series, job.part(0, kCompared));
  for (const std::string& failure : failures) job.warn(failure);
  StudyResults results = studyOfRows(std::move(rows));
  for (const Team& team : teams) results.teams[team.front().name] = team;
  ExperimentResults& done = results.experiments.front();
  done.experiment = experimentOf(done.experiment.policies, series);
  done.trails = std::move(trails);
  if (!done.experiment.teachers.empty()) {
    results.demonstrations =
        readDemonstrations(workspace, {series.scene.name, {}, false}, job.part(kCompared, 1));
    addTeachers(results.demonstrations, done);
  }
  return results;
}

}  // namespace blindplug
