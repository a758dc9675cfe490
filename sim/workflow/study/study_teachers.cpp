#include "sim/workflow/study/study_teachers.h"

#include <fmt/ranges.h>

#include <set>

#include "core/base/error.h"
#include "core/scene/clearance.h"
#include "core/statistics/box_plot.h"
#include "core/workspace/recording.h"

namespace blindplug {
namespace {

Shown show(const Workspace& workspace, const Demonstration& demonstration) {
  Shown shown{demonstration, {}, std::nullopt, 0};
  shown.trail.extend(demonstration.trial.start.position);
  const std::vector<Frame> frames = readFrames(workspace, demonstration);
  bool found = false;
  for (const Frame& frame : std::span(frames).first(demonstration.outcome->samples())) {
    shown.trail.extend(frame.truth.position);
    if (!shown.first_contact) shown.first_contact = contactIn(frame, demonstration.trial.scene);
    if (!found) shown.time_to_find += kSamplePeriod;
    found = found || frame.truth.touching_socket;
  }
  return shown;
}

/// "teachers AB" began with socket A, and here searched for socket B.
std::string groupName(const Demonstration& demonstration, const std::string& letter) {
  std::string name = demonstration.scripted() ? "synthetic teachers" : "teachers";
  if (demonstration.instruments) name.insert(0, demonstration.scripted() ? "emulated " : "holder's ");
  if (letter.empty()) return name;
  if (!demonstration.group) return name + " " + letter;
  return name + (demonstration.group == Group::A ? " A" : " B") + letter;
}

}  // namespace

std::vector<Shown> readDemonstrations(const Workspace& workspace, const Selection& selection,
                                      const Job& job) {
  std::vector<Demonstration> taken = workspace.demonstrations().items;
  std::erase_if(taken, [&](const Demonstration& demonstration) { return !selection.takes(demonstration); });
  std::ranges::stable_sort(taken, {}, [](const Demonstration& d) {
    return std::tie(d.trial.scene.name, d.teacher, d.trial.seed);
  });
  std::vector<Shown> shown(taken.size());
  std::vector<std::string> problems(taken.size());
  runAll(job, "Reading the demonstrations", static_cast<int>(taken.size()), [&](int i) {
    try {
      shown[i] = show(workspace, taken[i]);
    } catch (const Error& error) {
      problems[i] = error.what();
    }
  });
  for (const std::string& problem : problems) {
    if (!problem.empty()) job.warn(problem);
  }
  std::erase_if(shown, [](const Shown& one) { return one.trail.points().empty(); });
  return shown;
}

std::string fingerprintOf(std::span<const Shown> demonstrations) {
  std::string text;
  for (const auto& [demonstration, trail, contact, time] : demonstrations)
    text += fmt::format("{} {} {} {} {} {}\n", demonstration.id, demonstration.teacher, trail.points().size(),
                        time, demonstration.firstKept(), demonstration.outcome->samples());
  return text;
}

std::string describe(std::span<const Shown> demonstrations) {
  std::map<std::pair<std::string, bool>, std::multiset<std::string>>
      teachers;  // by scene, and whether scripted
  for (const Shown& shown : demonstrations) {
    const Demonstration& d = shown.demonstration;
    teachers[{d.trial.scene.name, d.scripted()}].insert(d.teacher);
  }
  std::vector<std::string> parts;
  parts.reserve(teachers.size());
  for (const auto& [kind, names] : teachers) {
    parts.push_back(fmt::format("{} on {} by {}", names.size(), kind.first,
                                counted(std::set(names.begin(), names.end()).size(),
                                        kind.second ? "synthetic teacher" : "human teacher")));
  }
  return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, "; "));
}

std::string worstTeacher(std::span<const Shown> demonstrations, const std::string& scene, int rank) {
  std::map<std::string, std::vector<double>> distances;
  for (const Shown& shown : demonstrations) {
    const Demonstration& d = shown.demonstration;
    if (d.trial.scene.name == scene) distances[d.teacher].push_back(d.outcome->distanceToFind());
  }
  if (rank > std::ssize(distances)) {
    throw Error("The study needs at least {} on {}, but the demonstrations are by {}.",
                counted(rank, "teacher"), scene, distances.size());
  }
  std::vector<std::pair<double, std::string>> medians;
  medians.reserve(distances.size());
  for (const auto& [teacher, values] : distances) medians.emplace_back(quantile(values, 0.5), teacher);
  std::ranges::sort(medians, std::greater());
  return medians[rank - 1].second;
}

std::vector<std::string> drawDemonstrations(std::span<const Shown> demonstrations, const Selection& selection,
                                            int count, Seed seed) {
  constexpr std::uint32_t kDraws = 2000;  // an index that no other part of a study uses
  Random random(seed, Stream::Study, kDraws);
  std::multimap<Seed, std::string> shuffled;
  for (const Shown& shown : demonstrations) {
    if (selection.takes(shown.demonstration)) shuffled.emplace(random.seed(), shown.demonstration.id);
  }
  if (count > std::ssize(shuffled))
    throw Error("It needs {}, but there are {}.", counted(count, "demonstration"), shuffled.size());
  std::vector<std::string> ids;
  for (auto next = shuffled.begin(); std::ssize(ids) < count; ++next) ids.push_back(next->second);
  return ids;
}

void addTeachers(std::span<const Shown> demonstrations, ExperimentResults& results) {
  const Until until = results.experiment.until;
  for (const auto& [letter, scene_name] : results.experiment.teachers) {
    for (int i = 0; i < std::ssize(demonstrations); ++i) {
      const auto& [demonstration, trail, first_contact, time_to_find] = demonstrations[i];
      const Trial& trial = demonstration.trial;
      if (trial.scene.name != scene_name || demonstration.sight != Sight::Blindfold) continue;
      Outcome outcome = *demonstration.outcome;
      // Their time is that of the part which the policies did too.
      if (until == Until::Found) {
        outcome.duration = time_to_find;
      } else if (!results.experiment.searches() && outcome.found) {
        outcome.duration -= time_to_find;
      }
      results.rows.push_back({groupName(demonstration, letter),
                              Searcher::Teachers,
                              {scene_name, StartKind::Random},
                              0,
                              i + 1,
                              until,
                              trial.scene.toWall(trial.start.position),
                              outcome,
                              first_contact,
                              std::nullopt,
                              straightLineToSocket(trial.scene, trial.start.position)});
      results.trails.push_back(trail);
    }
  }
}

}  // namespace blindplug
